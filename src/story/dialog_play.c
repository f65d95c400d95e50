#include "dialog_play.h"

#include "base/disk.h"
#include "base/text.h"
#include "dialog/dialog.h"
#include "game/match.h"
#include "game/tell.h"
#include "story/stage.h"

#include <unistd.h>

#define PLAYER_TEMPLATE "dialog_player"
#define NPC_TEMPLATE "dialog_npc"

/* The templates that the world needs, as tables from their keys to true. */
typedef struct {
    Value items, characters;
} Props;

static void note_props(void *context, const Term *term)
{
    Props *props = context;
    if (term->key->topic == TOPIC_ITEM)
        table_put(&props->items, term->name, value_boolean(true));
    if (term->key->shape == SHAPE_COUNTER)
        table_put(&props->characters, table_get(term->value, "target"), value_boolean(true));
}

static void add_templates(Buffer *yaml, Value keys, const char *more)
{
    EACH (pair, *as_table(keys)) {
        Buffer key = {0};
        value_print(&key, pair->key);
        buffer_printf(yaml, "  %s: {name: %s, plural: %s%s}\n", key.data, key.data, key.data, more);
        buffer_free(&key);
    }
}

static char *make_templates(const DialogFile *file)
{
    Props props = {0};
    dialog_file_visit(file, note_props, &props);
    const char *stem = disk_last_name(file->path);
    Value name = value_text_sized(stem, *stem == '.' ? strlen(stem) : strcspn(stem, "."));

    Buffer yaml = {0};
    buffer_add_text(&yaml, "items:\n");
    add_templates(&yaml, props.items, ", stackable: true");
    buffer_add_text(&yaml, "characters:\n");
    add_templates(&yaml, props.characters, "");
    buffer_add_text(&yaml, "  " PLAYER_TEMPLATE ": {name: a player, attributes: {hp: 100}}\n"
                           "  " NPC_TEMPLATE ": {dialog: played, name: ");
    value_print(&yaml, name);
    buffer_add_text(&yaml, "}\n");
    value_release(name);
    value_release(props.items);
    value_release(props.characters);
    return buffer_take(&yaml);
}

static Talkers talkers_of(Entity *who)
{
    Talkers talkers = {who, who, NPC_TEMPLATE};
    EACH (other, *entity_characters(who->place))
        if (*other != who)
            talkers.npc = *other;
    return talkers;
}

/* Takes over the path and the value. */
static bool assign(Game *game, Entity *who, DialogPath path, Value value)
{
    Talkers talkers = talkers_of(who);
    Value attribute = NIL;
    bool is_good = path.size && dialog_path_replace(&path, &talkers, value, &attribute) &&
                   value_fits(attribute);
    if (is_good)
        entity_set(game->world, dialog_path_owner(&path, &talkers), path.keys,
                   value_retain(attribute));
    value_release(attribute);
    value_release(value);
    dialog_path_free(&path);
    return is_good;
}

static bool give_attribute(Game *game, Entity *who, const char *text)
{
    const char *equals = strchr(text, '=');
    Diagnostics diags = {0};
    Value value = equals ? content_parse_value("set", equals + 1, &diags) : NIL;
    DialogPath path = {0};
    if (equals && !diags.errors)
        dialog_path_parse(&path, text, equals - text);
    diag_free(&diags);
    return assign(game, who, path, value) ||
           game_refuse_text(game, "expected ATTRIBUTE=VALUE, such as hp=5 or npc.mood=cross");
}

static bool give_item(Game *game, Entity *who, const char *text)
{
    const char *equals = strchrnul(text, '=');
    int64_t quantity = 1;
    if (*equals && (!text_integer(equals + 1, &quantity) || quantity < 1))
        return game_refuse_text(game, "expected ITEM or ITEM=AMOUNT, such as coin=5");
    char *key = memory_printf("%.*s", (int)(equals - text), text);
    Entity *template = match_key(game, who, KIND_ITEM_TEMPLATE, key);
    free(key);
    return template && event_raise(game, &(Event){SPAWN_ITEM, .who = who, .template = template,
                                                  .quantity = quantity});
}

static bool give(Game *game, Entity *who, StartOption given, const DialogFile *file)
{
    int64_t standing;
    switch (given.kind) {
    case GIVEN_ITEM:
        return give_item(game, who, given.text);
    case GIVEN_ATTRIBUTE:
        return give_attribute(game, who, given.text);
    case GIVEN_FLAG:
        return assign(game, who, dialog_path_from_pattern(FLAGS_ATTRIBUTE ".*", given.text),
                      value_boolean(true));
    case GIVEN_STANDING:
        if (!text_integer(given.text, &standing))
            return game_refuse_text(game, "expected a whole number");
        return assign(game, who, dialog_path_from_pattern(STANDING_PATTERN, NULL),
                      value_integer(standing));
    default:
        if (!dialog_file_view(file, given.text))
            return game_refuse_text(game, "there is no such view");
        return assign(game, who, dialog_path_from_pattern(OPENING_PATTERN, NULL),
                      value_text(given.text));
    }
}

typedef struct {
    const char *word;
    int kind;
} GivingWord;

/* The options can be typed as commands too, to stand in for what happens between two talks. */
static const GivingWord giving_words[] = {{"flag", GIVEN_FLAG},
                                          {"item", GIVEN_ITEM},
                                          {"standing", GIVEN_STANDING},
                                          {"set", GIVEN_ATTRIBUTE},
                                          {"view", GIVEN_VIEW}};

static bool pretend_kill(Game *game, Entity *who, const char *key)
{
    if (!match_key(game, who, KIND_CHARACTER_TEMPLATE, key))
        return false;
    Value action = NIL;
    table_set(&action, "type", value_text("Kill"));
    table_set(&action, "template", value_text(key));
    bool is_done = event_raise(game, &(Event){DO_ACTION, .entity = who, .action = action});
    value_release(action);
    return is_done;
}

typedef struct {
    const DialogFile *file;
    Player *player;
} Prompter;

static bool on_input(void *context, Session *session, const char *line)
{
    const Prompter *prompter = context;
    Game *game = session->game;
    Buffer word = {0};
    StartOption given = {.text = text_word(line, &word)};
    for (size_t i = 0; i < COUNT(giving_words); i++)
        if (!strcmp(buffer_text(&word), giving_words[i].word))
            given.kind = giving_words[i].kind;
    bool is_kill = !strcmp(buffer_text(&word), "kill");
    buffer_free(&word);
    if (!*given.text || (!given.kind && !is_kill))
        return false;
    if (is_kill ? pretend_kill(game, session->character, given.text)
                : give(game, session->character, given, prompter->file))
        tell_session_text(session, "Done.");
    else
        tell_refusal(game, session->character);
    return true;
}

/* With no scripts to react, actions are shown, and quests start and finish on being asked to. */
static void on_action(void *context, Entity *entity, const Event *action)
{
    const Prompter *prompter = context;
    Session *session = prompter->player->session;
    if (!session || action->type != OWN_TYPE || entity_kind(entity) != KIND_CHARACTER ||
        !strcmp(action->name, "Kill"))
        return;
    Value quest = table_get(action->table, "quest");
    Value detail = as_text(quest) ? quest : table_get(action->table, "data");
    if (as_text(quest) && strcmp(action->name, "AdvanceQuest"))
        assign(session->game, entity, dialog_path_from_pattern("quests.*.state", as_text(quest)),
               value_text(strcmp(action->name, "StartQuest") ? "done" : "active"));
    Buffer note = {0};
    buffer_printf(&note, "[%s", action->name);
    if (detail.type != VALUE_NIL) {
        buffer_add_byte(&note, ' ');
        value_print(&note, detail);
    }
    buffer_add_byte(&note, ']');
    tell_session_text(session, note.data);
    buffer_free(&note);
}

static bool set_up(const StartOptions *starts, const DialogFile *file, Player *player,
                   Buffer *problem)
{
    Game *game = player->session->game;
    task_begin(game, player->session->character);
    EACH (given, *starts) {
        if (!problem->length && !give(game, player->session->character, *given, file))
            buffer_printf(problem, "--%s %s: %s", giving_words[given->kind - GIVEN_FLAG].word,
                          given->text, buffer_text(&game->refusal));
    }
    task_end(game);
    stage_end_turn(player->stage);
    stage_take(player);
    return !problem->length;
}

static void converse(Player *player, DialogConsole console)
{
    bool is_terminal = isatty(fileno(console.in));
    if (is_terminal)
        fputs("Type a number, talk (to start again), items, item ID=N, flag NAME, standing N,\n"
              "set ATTRIBUTE=VALUE, kill TEMPLATE or quit.\n\n",
              console.out);
    Buffer clean = {0};
    char *line = NULL;
    size_t capacity = 0;
    stage_type(player, "talk");
    for (;;) {
        fputs(stage_take(player), console.out);
        if (!player->session)
            break;
        fputs(is_terminal ? "\n> " : "", console.out);
        fflush(console.out);
        if (getline(&line, &capacity, console.in) < 0 || stage_is_out_of_time())
            break;
        buffer_truncate(&clean, 0);
        text_clean(&clean, line, strcspn(line, "\n"));
        stage_type(player, buffer_text(&clean));
    }
    free(line);
    buffer_free(&clean);
}

DialogPlayResult dialog_play(const StartOptions *starts, const DialogFile *file, const char *text,
                             DialogConsole console, Buffer *problem)
{
    char *templates = make_templates(file);
    const char *const files[] = {
        "world.yaml",
        "{name: Dialog, start: stage/room, players: [" PLAYER_TEMPLATE "]}",
        "regions/stage.yaml",
        "rooms: {room: {name: A bare stage, spawns: [{character: " NPC_TEMPLATE "}]}}",
        "templates/props.yaml",
        templates,
        "logics/" PLAYER_LOGIC ".lua",
        "return {}",
        "dialogs/played.json",
        text,
        NULL,
    };
    Diagnostics diags = {0};
    Stage *stage = stage_open((ContentSource){.files = files}, console.seed, &diags);
    DialogPlayResult result = DIALOG_BAD_FILE;
    if (stage) {
        Prompter prompter = {file, stage_join(stage, "Player")};
        game_on_input(stage_engine(stage)->game, INPUT_DIALOG_TESTER,
                      (InputHandler){on_input, &prompter});
        game_extend(stage_engine(stage)->game, (Extension){&prompter, .action = on_action});
        result = set_up(starts, file, prompter.player, problem) ? DIALOG_PLAYED : DIALOG_BAD_OPTION;
        if (result == DIALOG_PLAYED)
            converse(prompter.player, console);
        stage_close(stage);
    } else {
        buffer_printf(problem, "no world can hold this dialog:\n%s", buffer_text(&diags.text));
    }
    diag_free(&diags);
    free(templates);
    return result;
}
