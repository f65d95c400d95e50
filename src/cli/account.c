/* account.c - mudlark account: makes and changes accounts while the server is stopped, and exports
 * one at any time. */
#include "cli.h"

#include "accounts/login.h"
#include "accounts/password.h"
#include "accounts/personal.h"
#include "base/styled.h"
#include "base/text.h"
#include "engine/engine.h"
#include "game/account.h"
#include "store/backup.h"
#include "store/store.h"
#include "story/stage.h"

#include <assert.h>
#include <json.h>
#include <sodium.h>
#include <unistd.h>

typedef struct {
    const char *folder, *data, *name;
    bool is_new, sets_password, sets_level;
    Level level;
} Request;

static int refuse(const Game *game, const char *key)
{
    Buffer plain = {0};
    styled_plain(&plain, messages_find(game->messages, key));
    int status = cli_fail("%s", buffer_text(&plain));
    buffer_free(&plain);
    return status;
}

/* As the server would read it from a player. */
static void read_password(Buffer *password)
{
    char line[4 * MAX_PASSWORD] = "";
    const char *typed =
        isatty(STDIN_FILENO) ? getpass("Password: ") : fgets(line, sizeof line, stdin);
    typed = text_skip(typed ? typed : "");
    text_clean(password, typed, strcspn(typed, "\r\n"));
    while (password->length && password->data[password->length - 1] == ' ')
        buffer_truncate(password, password->length - 1);
}

static int change(Game *game, const Request *request, const char *name, const char *hash,
                  Buffer *report)
{
    World *world = game->world;
    Entity *account = request->is_new ? account_create(world, name, hash)
                                      : account_find_either(world, request->name);
    if (request->is_new)
        menu_create_character(game, account, name, game->settings->players.items[0]);
    else if (hash)
        account_set_password(world, account, hash);
    if (request->sets_level)
        account_set_level(world, account, request->level);
    buffer_printf(report, "%s %s, with the %s level.\n", request->is_new ? "Added" : "Changed",
                  account_name(account), level_name(account_level(account)));
    return EXIT_SUCCESS;
}

static int check_and_change(Game *game, const Request *request, Buffer *report)
{
    if (!request->is_new && !account_find_either(game->world, request->name))
        return cli_fail("there is no account \"%s\"", request->name);
    Buffer name = {0}, password = {0};
    const char *fault =
        request->is_new ? name_check(game, NULL, request->level, request->name, &name) : NULL;
    char *hash = NULL;
    if (!fault && request->sets_password) {
        read_password(&password);
        if (!(fault = account_check_password(buffer_text(&password))) &&
            !(hash = passwords_hash(password.data, false)))
            fault = "failure";
    }
    int status = fault ? refuse(game, fault) : change(game, request, name.data, hash, report);
    buffer_free(&name);
    buffer_free(&password);
    free(hash);
    return status;
}

static int carry_out(const Request *request)
{
    Engine *engine = engine_new((ContentSource){request->folder}, stage_host(), 0);
    Diagnostics diags = {0};
    Buffer problem = {0}, report = {0};
    char *data = cli_state_path(request->folder, request->data);
    Draft *draft = content_read(engine->content, NULL, &diags);
    Store *store = draft ? store_open(data, engine->world, &problem) : NULL;

    int status = EXIT_FAILURE;
    if (store) {
        game_load(engine->game, draft, &diags);
        status = check_and_change(engine->game, request, &report);
        bool is_stored = status || store_append(store, &problem);
        if (!store_close(store, &problem) || !is_stored)
            status = cli_fail("%s", buffer_text(&problem));
        else
            fputs(buffer_text(&report), stdout);
    } else if (draft) {
        content_discard(engine->content, draft);
        cli_fail("%s", buffer_text(&problem));
    } else {
        fputs(buffer_text(&diags.text), stderr);
    }
    free(data);
    buffer_free(&problem);
    buffer_free(&report);
    diag_free(&diags);
    engine_free(engine);
    return status;
}

/* The owner of the account is to read it. */
static int print_indented(Buffer *json)
{
    json_tokener *tokener = json_tokener_new_ex(2 * (MAX_NESTING + VALUE_MAX_DEPTH));
    json_object *tree = json_tokener_parse_ex(tokener, json->data, -1);
    int style = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE;
    assert(tree);
    buffer_truncate(json, 0);
    buffer_printf(json, "%s\n", json_object_to_json_string_ext(tree, style));
    json_object_put(tree);
    json_tokener_free(tokener);
    return cli_print(json);
}

static int export(const Request *request)
{
    World *world = world_new();
    Buffer text = {0};
    char *data = cli_state_path(request->folder, request->data);
    bool is_read = backup_read(data, world, &text);
    const Entity *account = is_read ? account_find_either(world, request->name) : NULL;
    if (account)
        personal_export(world, account, &text);
    int status = account   ? print_indented(&text)
                 : is_read ? cli_fail("there is no account \"%s\"", request->name)
                           : cli_fail("%s", buffer_text(&text));
    buffer_free(&text);
    free(data);
    world_free(world);
    return status;
}

int cli_account(int argc, char **argv)
{
    static const struct option options[] = {
        {"level", required_argument, NULL, 'l'},
        {"password", no_argument, NULL, 'p'},
        {"data", required_argument, NULL, 'd'},
        {0},
    };
    Request request = {0};
    for (int option; (option = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (option == 'p')
            request.sets_password = true;
        else if (option == 'd')
            request.data = optarg;
        else if (option != 'l')
            return cli_bad_option(argv, option);
        else if (!(request.sets_level = level_named(optarg, &request.level)))
            return cli_misuse("account",
                              "\"%s\" is not a level: player, builder, moderator or admin", optarg);
    }
    if (argc - optind != 3)
        return cli_misuse("account",
                          "name the world's folder, add, set or export, and the account");
    request.folder = argv[optind];
    request.name = argv[optind + 2];
    if (!strcmp(argv[optind + 1], "export"))
        return export(&request);
    request.is_new = !strcmp(argv[optind + 1], "add");
    request.sets_password |= request.is_new;
    if (!request.is_new && strcmp(argv[optind + 1], "set"))
        return cli_misuse("account", "expected add, set or export, not \"%s\"", argv[optind + 1]);
    if (!request.sets_password && !request.sets_level)
        return cli_misuse("account", "say what to set: --level, --password or both");
    return sodium_init() < 0 ? cli_fail("libsodium would not start") : carry_out(&request);
}
