/* menu.c - what an account can do before it enters the world. */
#include "accounts/login.h"
#include "base/log.h"
#include "base/text.h"
#include "game/dynamic.h"
#include "game/handover.h"
#include "game/hooks.h"
#include "game/spawn.h"
#include "game/tell.h"

#include <strings.h>

enum { HOUR_MS = 60 * 60 * 1000 };

/* A new character has a kit, and may take each gift and reward that a world gives only once. So an
 * account makes few of them, however many it deletes. It stores what it has used as `made`. */
static const Rate births = {.interval_us = INT64_C(24) * HOUR_MS * 1000, .burst = 3};

static Answer take_choice;

static Value characters_of(const Session *session)
{
    return entity_get(session->account, "characters");
}

static Entity *nth_of(const Session *session, Value list, int64_t n)
{
    return world_find(session->game->world, as_entity(table_at(list, n)));
}

static void show_numbered(Session *session, Value list)
{
    EACH (pair, *as_table(list)) {
        tell_session(session, "menu.entry",
                     ARGUMENTS({"number", DECIMAL(pair->key.integer)},
                               {"name", entity_name(nth_of(session, list, pair->key.integer))}));
    }
}

/* By its number in the list, or by name. */
static Entity *pick(const Session *session, Value list, const char *line)
{
    int64_t number;
    if (text_integer(line, &number))
        return nth_of(session, list, number);
    const Entity *named = account_find_character(session->game->world, line);
    EACH (pair, *as_table(list)) {
        Entity *entity = nth_of(session, list, pair->key.integer);
        if (entity && (entity == named || !strcasecmp(entity_name(entity), line) ||
                       (entity_key(entity) && !strcasecmp(entity_key(entity), line))))
            return entity;
    }
    return NULL;
}

static void back_to_menu(Session *session, const char *why)
{
    if (why)
        tell_session(session, why, NULL);
    login_forget_answers(session);
    tell_session(session, "menu.choices", ARGUMENTS({"account", account_name(session->account)}));
    session_ask(session, "menu.ask", false, take_choice);
}

void menu_show(Session *session)
{
    back_to_menu(session, NULL);
}

Entity *menu_usual_character(const Session *session)
{
    Entity *last =
        world_find(session->game->world, as_entity(entity_get(session->account, "last")));
    return last ? last : nth_of(session, characters_of(session), 1);
}

typedef struct {
    Entity *account, *template, *character;
    const char *name;
    Value answers;
} Birth;

static void give_birth(Game *game, void *context)
{
    Birth *birth = context;
    Mark before = task_mark(game);
    birth->character = entity_instantiate(game->world, birth->template);
    account_add_character(game->world, birth->account, birth->character, birth->name);
    spawn_contents(game, birth->character, entity_field(birth->character, FIELD_SPAWNS));
    Value arguments[] = {entity_value(birth->character), birth->answers};
    if (hook_exists(game, HOOK_SHAPE_NEWCOMER) &&
        !hook_run(game, HOOK_SHAPE_NEWCOMER, arguments, COUNT(arguments))) {
        task_rewind(game, before);
        birth->character = NULL;
    }
}

static Allowance births_used(const Entity *account)
{
    return (Allowance){as_integer(entity_get(account, "made"))};
}

static Entity *create(Game *game, Entity *account, const char *name, EntityId template,
                      Value answers)
{
    Birth birth = {account, world_find(game->world, template), .name = name, .answers = answers};
    task_insist(game, NULL, give_birth, &birth);
    if (!entity_exists(birth.character))
        return NULL;
    if (game->settings->logins_per_minute) {
        Allowance used = births_used(account);
        rate_spend(births, &used, 1, game->world->clock);
        entity_set(game->world, account, "made", value_integer(used.paid_until_us));
    }
    log_write(LOG_INFO, "new character %s (account %s)", name, account_name(account));
    return birth.character;
}

Entity *menu_create_character(Game *game, Entity *account, const char *name, EntityId template)
{
    return create(game, account, name, template, NIL);
}

static Value player_templates(const Session *session)
{
    return settings_get(session->game->settings, "players");
}

/* Keeps the name in the session as it will be shown, or goes back to the menu. */
static bool choose_name(Session *session, const char *typed)
{
    const char *fault = name_choose(session, typed);
    if (as_table(characters_of(session))->count >= MAX_CHARACTERS)
        fault = "menu.full";
    if (fault)
        back_to_menu(session, fault);
    return !fault;
}

/* Goes back to the menu if the account must wait. */
static bool is_due_a_character(Session *session)
{
    const Game *game = session->game;
    int64_t wait = rate_wait(births, births_used(session->account), game->world->clock);
    if (!wait || !game->settings->logins_per_minute ||
        account_level(session->account) != LEVEL_PLAYER)
        return true;
    tell_session(session, "menu.too_often",
                 ARGUMENTS({"hours", DECIMAL((wait + HOUR_MS - 1) / HOUR_MS)}));
    back_to_menu(session, NULL);
    return false;
}

/* Each character but an account's first counts as a new account from that address, or the two
 * limits would multiply. */
static bool address_may_add_character(Session *session)
{
    if (!account_identity(session->account) || login_count_newcomer(session))
        return true;
    back_to_menu(session, "menu.too_many_here");
    return false;
}

/* Much may have changed while they answered, so everything is checked again. */
static void finish(Session *session)
{
    Login *login = login_of(session);
    if (!settings_has_player_template(session->game->settings, login->template)) {
        back_to_menu(session, "menu.no_such");
        return;
    }
    if (!choose_name(session, login->name) || !is_due_a_character(session) ||
        !address_may_add_character(session))
        return;
    Entity *character = create(session->game, session->account, login->name, login->template,
                               table_get(login->progress, "answers"));
    if (character && login->enters_when_made) {
        login_forget_answers(session);
        session_enter(session, character);
        return;
    }
    tell_session(session, character ? "menu.created" : "creation.failed",
                 ARGUMENTS({"name", login->name}));
    back_to_menu(session, NULL);
}

/* Hands the world's steps the line, or NULL at first, and asks what they ask next. */
static void take_step(Session *session, const char *line)
{
    Login *login = login_of(session);
    if (!hook_exists(session->game, HOOK_ASK_NEWCOMER)) {
        finish(session);
        return;
    }
    Value arguments[] = {line ? login->progress : table_new(), value_text(line)};
    login->progress = hook_ask(session->game, HOOK_ASK_NEWCOMER, arguments, COUNT(arguments));
    value_release(arguments[0]);
    value_release(arguments[1]);
    const char *text = as_text(table_get(login->progress, "text"));
    const char *prompt = as_text(table_get(login->progress, "prompt"));
    tell_session_text(session, text ? text : "");
    if (login->progress.type != VALUE_TABLE)
        back_to_menu(session, "creation.failed");
    else if (prompt)
        session_ask(session, prompt, false, take_step);
    else
        finish(session);
}

void menu_make_first(Session *session)
{
    login_of(session)->template = session->game->settings->players.items[0];
    login_of(session)->enters_when_made = true;
    if (session->game->host.is_browser(session->connection))
        take_step(session, NULL);
    else
        finish(session);
}

static void take_template(Session *session, const char *line)
{
    Value templates = player_templates(session);
    const Entity *template = pick(session, templates, line);
    value_release(templates);
    if (!template) {
        back_to_menu(session, "menu.no_such");
        return;
    }
    login_of(session)->template = template->id;
    take_step(session, NULL);
}

static void take_new_name(Session *session, const char *line)
{
    bool is_given =
        *line && !text_lists("1 2", line); /* Mudlet's Enter repeats the menu's number */
    if (!choose_name(session, is_given ? line : account_name(session->account)))
        return;
    if (session->game->settings->players.count == 1) {
        take_template(session, "1");
        return;
    }
    Value templates = player_templates(session);
    show_numbered(session, templates);
    value_release(templates);
    session_ask(session, "menu.ask_template", false, take_template);
}

static void ask_new_name(Session *session)
{
    if (is_due_a_character(session))
        session_ask(session, "menu.ask_name", false, take_new_name);
}

static void take_character_to_play(Session *session, const char *line)
{
    Entity *character = pick(session, characters_of(session), line);
    if (character)
        session_enter(session, character);
    else
        back_to_menu(session, "menu.no_such");
}

static void collapse_insides(Game *game, void *character)
{
    insides_collapse(game, character);
}

static void take_confirmation(Session *session, const char *line)
{
    World *world = session->game->world;
    Entity *character = pick(session, characters_of(session), login_of(session)->name);
    if (!character || account_find_character(world, line) != character) {
        back_to_menu(session, "menu.not_deleted");
    } else if (character->place) {
        back_to_menu(session, "menu.in_play");
    } else {
        log_write(LOG_AUDIT, "%s was deleted from %s (account %s)", entity_name(character),
                  session->address, account_name(session->account));
        task_insist(session->game, NULL, collapse_insides, character);
        account_delete_character(world, session->account, character);
        back_to_menu(session, "menu.deleted");
    }
}

static void take_character_to_delete(Session *session, const char *line)
{
    const Entity *character = pick(session, characters_of(session), line);
    if (!character) {
        back_to_menu(session, "menu.no_such");
        return;
    }
    login_of(session)->name = memory_string(entity_name(character));
    tell_session(session, "menu.warn_delete", ARGUMENTS({"name", login_of(session)->name}));
    session_ask(session, "menu.ask_delete", false, take_confirmation);
}

static void ask_which(Session *session, Answer *then)
{
    uint32_t count = as_table(characters_of(session))->count;
    if (!count) {
        back_to_menu(session, "menu.none");
    } else if (count == 1) {
        then(session, "1");
    } else {
        show_numbered(session, characters_of(session));
        session_ask(session, "menu.ask_character", false, then);
    }
}

static void enter(Session *session)
{
    if (as_table(characters_of(session))->count) {
        ask_which(session, take_character_to_play);
        return;
    }
    tell_session(session, "menu.first", NULL);
    ask_new_name(session);
}

static bool means(const char *line, const char *number, const char *word)
{
    return !strcmp(line, number) || (*line && !strncasecmp(line, word, strlen(line)));
}

static void take_choice(Session *session, const char *line)
{
    if (means(line, "1", "enter"))
        enter(session);
    else if (means(line, "2", "create"))
        ask_new_name(session);
    else if (means(line, "3", "delete"))
        ask_which(session, take_character_to_delete);
    else if (means(line, "4", "help"))
        back_to_menu(session, "menu.help");
    else if (means(line, "5", "quit") || !strcmp(line, "0"))
        session_end(session, messages_find(session->game->messages, "world.goodbye"));
    else
        back_to_menu(session, *line ? "menu.no_such" : NULL);
}

static bool has_account(const Session *session)
{
    return session->account;
}

static bool has_name_too(const Session *session)
{
    return session->account && login_of(session)->name;
}

const Question menu_questions[] = {
    {"menu.step", take_step, has_name_too},
    {"menu.template", take_template, has_name_too},
    {"menu.new_name", take_new_name, has_account},
    {"menu.character_to_play", take_character_to_play, has_account},
    {"menu.confirmation", take_confirmation, has_name_too},
    {"menu.character_to_delete", take_character_to_delete, has_account},
    {"menu.choice", take_choice, has_account},
    {0},
};
