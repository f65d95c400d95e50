/* token.c - login tokens, with which a browser goes on with its character after a reload, a lost
 * connection or a restart.
 *
 * A character has at most one token, which belongs to the browser that entered with it last. Each
 * account has a record, in which a character's id names a table of: hash, expires and, while no
 * connection is open, lines (how many the server has taken, so that the browser can send the rest).
 */
#include "token.h"

#include "accounts/deadline.h"
#include "accounts/login.h"
#include "accounts/password.h"
#include "accounts/sanction.h"
#include "accounts/stand_in.h"
#include "base/json_writer.h"

#include <inttypes.h>
#include <json.h>
#include <sodium.h>

enum { SECRET_BYTES = 32, ID_DIGITS = 16, TOKEN_LIFE_S = 30 * 24 * 60 * 60 };

typedef struct {
    char text[2 * SECRET_BYTES + 1];
} Hex;

static Hex id_in_hex(EntityId id)
{
    Hex hex;
    snprintf(hex.text, sizeof hex.text, "%0*" PRIx64, ID_DIGITS, id);
    return hex;
}

static Entity *record_of(World *world, const Entity *account, bool make)
{
    char *key = memory_printf("logins/%s", id_in_hex(account->id).text);
    Entity *record =
        make ? entity_keyed(world, KIND_RECORD, key) : world_find_key(world, KIND_RECORD, key);
    free(key);
    return record;
}

void token_forget_all(World *world, const Entity *account)
{
    Entity *record = record_of(world, account, false);
    if (record)
        entity_destroy(world, record);
}

/* Nil if the character has no token. */
static Value find_entry(World *world, const Entity *character)
{
    const Entity *account = account_of(world, character);
    const Entity *record = account ? record_of(world, account, false) : NULL;
    return record ? entity_get(record, id_in_hex(character->id).text) : NIL;
}

static void set_entry(World *world, const Session *session, Value entry)
{
    entity_set(world, record_of(world, session->account, true),
               id_in_hex(session->character->id).text, entry);
}

static void set_lines(World *world, const Session *session, Value lines)
{
    Value entry = value_retain(find_entry(world, session->character));
    table_set(&entry, "lines", lines);
    set_entry(world, session, entry);
}

/* The password's hash goes in too, so that a new password revokes tokens however it is set. */
static Hex hash_token(const char *token, const Entity *account)
{
    const char *password = as_text(entity_get(account, "password"));
    char *both = memory_printf("%s %s", password ? password : "", token);
    unsigned char hash[SECRET_BYTES];
    Hex hex;
    crypto_generichash(hash, sizeof hash, (const unsigned char *)both, strlen(both), NULL, 0);
    sodium_bin2hex(hex.text, sizeof hex.text, hash, sizeof hash);
    free(both);
    return hex;
}

static void forget_stale(Game *game, Entity *record)
{
    Value entries = value_retain(record->own);
    EACH (pair, *as_table(entries)) {
        const char *id = as_text(pair->key);
        if (id && (deadline_has_passed(game, table_get(pair->value, "expires")) ||
                   !entity_exists(world_find(game->world, strtoull(id, NULL, 16)))))
            world_write(game->world, record, pair->key, NIL);
    }
    value_release(entries);
}

static void issue(Game *game, Session *session)
{
    unsigned char bytes[SECRET_BYTES];
    Hex secret;
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(secret.text, sizeof secret.text, bytes, sizeof bytes);
    char *token = memory_printf("%s%s", id_in_hex(session->character->id).text, secret.text);

    Value entry = NIL;
    table_set(&entry, "hash", value_text(hash_token(token, session->account).text));
    table_set(&entry, "expires", deadline_after(game, TOKEN_LIFE_S));
    forget_stale(game, record_of(game->world, session->account, true));
    set_entry(game->world, session, entry);

    char *json = memory_printf("\"%s\"", token);
    session_send_data(session, "Login.Token", json);
    free(json);
    free(token);
}

static void follow_backlog(Session *session, const Entity *character, const char *id, int64_t heard)
{
    const Host *host = &session->game->host;
    if (host->follow_backlog)
        host->follow_backlog(session->connection, character->id, id, heard);
}

static void revoke_token(Game *game, const Session *session)
{
    if (find_entry(game->world, session->character).type != VALUE_NIL)
        set_entry(game->world, session, NIL);
    if (game->host.forget_backlog)
        game->host.forget_backlog(game->host.context, session->character->id);
}

static void entered(void *context, Session *session)
{
    Game *game = context;
    if (login_of(session)->came_by_token) {
        set_lines(game->world, session, NIL);
    } else if (game->host.is_browser(session->connection)) {
        issue(game, session);
        follow_backlog(session, session->character, NULL, 0);
    } else {
        revoke_token(game, session);
    }
}

/* A character that is out of the world before its session ends has quit or been thrown out. */
static void leaving(void *context, Session *session)
{
    Game *game = context;
    if (!game->host.is_browser(session->connection))
        return;
    if (!session->character->place) {
        revoke_token(game, session);
        session_send_data(session, "Login.Ended", "");
    } else if (find_entry(game->world, session->character).type != VALUE_NIL) {
        set_lines(game->world, session, value_integer(session->lines_taken));
        stand_in_begin(session);
    }
}

/* Only the login that changed the password is left, and its token died with the old one. */
static void renew(Game *game, const Entity *account)
{
    EACH (session, game->online)
        if ((*session)->account == account && game->host.is_browser((*session)->connection))
            issue(game, *session);
}

static void follow_accounts(void *context)
{
    World *world = ((Game *)context)->world;
    for (uint32_t i = 0; i < world->changes.count; i++) {
        Change change = world->changes.items[i];
        const char *key = as_text(change.key);
        if (entity_kind(change.entity) != KIND_ACCOUNT || !key || change.new.type == VALUE_NIL)
            continue;
        if (!strcmp(key, "password") && change.old.type != VALUE_NIL)
            renew(context, change.entity);
        if (!strcmp(key, SANCTION_BAN))
            token_forget_all(world, change.entity);
    }
}

Entity *token_check(Game *game, const char *token)
{
    if (strlen(token) != ID_DIGITS + 2 * SECRET_BYTES)
        return NULL;
    char id[ID_DIGITS + 1] = {0};
    memcpy(id, token, ID_DIGITS);
    Entity *character = world_find(game->world, strtoull(id, NULL, 16));
    Value entry = entity_exists(character) ? find_entry(game->world, character) : NIL;
    const char *stored = as_text(table_get(entry, "hash"));
    if (!stored || deadline_has_passed(game, table_get(entry, "expires")))
        return NULL;
    const Entity *account = account_of(game->world, character);
    Hex hash = hash_token(token, account);
    bool matches =
        strlen(stored) == strlen(hash.text) && !sodium_memcmp(stored, hash.text, strlen(stored));
    return matches && !is_true(sanction_find(game, account, SANCTION_BAN)) ? character : NULL;
}

/* After a crash nobody knows. No line may run twice, so the browser shows those that are in doubt.
 */
static int64_t count_lines_taken(World *world, const Entity *character, int64_t sent)
{
    if (character->session)
        return character->session->lines_taken;
    Value stored = table_get(find_entry(world, character), "lines");
    return stored.type == VALUE_INTEGER ? stored.integer : sent;
}

static void welcome(Session *session, bool is_known)
{
    Buffer json = {0};
    buffer_printf(&json,
                  "{\"resumed\":%s,\"lines\":%" PRId64 ",\"world\":", is_known ? "true" : "false",
                  session->lines_taken);
    json_put_plain(&json, session->game->settings->name);
    buffer_add_byte(&json, '}');
    session_send_data(session, "Login.Welcome", json.data);
    buffer_free(&json);
}

static void take_data(void *context, Session *session, const char *package, const char *json)
{
    Game *game = context;
    if (strcmp(package, "Login.Hello") != 0 || session->account || session->is_waiting ||
        !game->host.is_browser(session->connection))
        return;
    json_object *hello = json_tokener_parse(json);
    const char *token = json_object_get_string(json_object_object_get(hello, "token"));
    Entity *character = token ? token_check(game, token) : NULL;
    int32_t sent = json_object_get_int(json_object_object_get(hello, "lines"));
    bool is_at_password = json_object_get_boolean(json_object_object_get(hello, "secret"));
    int64_t heard = json_object_get_int64(json_object_object_get(hello, "heard"));
    const char *given = json_object_get_string(json_object_object_get(hello, "backlog"));
    Hex backlog;
    snprintf(backlog.text, sizeof backlog.text, "%s", given ? given : "");
    json_object_put(hello);

    if (character)
        session->lines_taken = count_lines_taken(game->world, character, sent);
    welcome(session, character);
    if (!character || !login_accept(session, account_of(game->world, character)))
        return;
    if (character->session && game->host.is_browser(character->session->connection))
        session_send_data(character->session, "Login.Ended", ""); /* a copied tab has the token */
    follow_backlog(session, character, backlog.text, heard);
    login_of(session)->came_by_token = true;
    login_forget_answers(session);
    session_enter(session, character);
    if (is_at_password) /* the player may be typing one, which must not become a command */
        password_ask_to_change(session);
    session_prompt(session);
}

void token_register(Game *game)
{
    stand_ins_register(game);
    game_extend(game, (Extension){game, .data = take_data, .entered = entered, .leaving = leaving,
                                  .turn_ends = follow_accounts});
}
