/* dialog.c - joins conversations to the game: the `talk` command, and the moments that end one. */
#include "conversation.h"

#include "base/text.h"
#include "game/choices.h"
#include "game/match.h"

/* NULL unless exactly one here has a dialog. */
static Entity *only_talker(Dialogs *dialogs, Entity *who)
{
    Entity *found = NULL;
    EACH (other, *entity_characters(who->place)) {
        if (conversation_file(dialogs, *other)) {
            if (found)
                return NULL;
            found = *other;
        }
    }
    return found && can_see(dialogs->game, who, found) ? found : NULL;
}

static bool is_talker(Game *game, const Target *target, Entity *who, Entity *npc, const Call *call)
{
    (void)game, (void)who, (void)call;
    return conversation_file(target->data, npc);
}

static Reply run_talk(Game *game, const Call *call)
{
    Dialogs *dialogs = call->command->data;
    Entity *who = call->who;
    const char *name = call->arguments[1] ? call->arguments[1] : "";
    Conversation conversation;
    if (!who->session || !who->place)
        return command_refuse(game, "dialog.whom", NULL);
    if (!*name && conversation_find(dialogs, who, &conversation)) {
        conversation_show(dialogs, who);
        return REPLY_HANDLED;
    }
    Entity *npc = *name ? command_choose(game, call, 1, NULL, NULL) : only_talker(dialogs, who);
    if (!npc)
        return command_refuse(game, *name ? "dialog.nobody" : "dialog.whom", NULL);
    return dialog_begin(dialogs, who, npc) ? REPLY_HANDLED : REPLY_REFUSED;
}

static bool on_input(void *context, Session *session, const char *line)
{
    Entity *who = session->character;
    Value identity;
    if (!choices_take(session->game, who, dialog_conversation(who), line, &identity))
        return false;
    if (identity.type != VALUE_NIL)
        dialog_pick(context, who, identity.integer);
    return true;
}

/* Here as well as at the turn's end, by which a player may have walked away and back. */
static void on_room_shown(void *context, Session *session)
{
    if (conversation_is_broken(context, session->character))
        dialog_end(context, session->character);
}

static void on_action(void *context, Entity *entity, const Event *action)
{
    const Dialogs *dialogs = context;
    if (action->type != OWN_TYPE || strcmp(action->name, "Kill"))
        return;
    const char *template = as_text(table_get(action->table, "template"));
    if (!template && action->template)
        template = entity_key(action->template);
    if (template)
        effects_count_kill(dialogs->game, entity, template);
}

static void end_in_task(Dialogs *dialogs, Entity *who)
{
    task_begin(dialogs->game, who);
    dialog_end(dialogs, who);
    task_end(dialogs->game);
}

static void on_leaving(void *context, Session *session)
{
    if (world_find(session->game->world, dialog_conversation(session->character)))
        end_in_task(context, session->character);
}

static void on_reloaded(void *context)
{
    Dialogs *dialogs = context;
    Game *game = dialogs->game;
    for (uint32_t i = 0; i < game->online.count; i++) {
        Entity *who = game->online.items[i]->character;
        if (world_find(game->world, dialog_conversation(who))) {
            task_begin(game, who);
            conversation_reloaded(dialogs, who);
            task_end(game);
        }
    }
}

/* Ends the conversations that a character's going has broken. */
static void on_turn_ends(void *context)
{
    Dialogs *dialogs = context;
    const World *world = dialogs->game->world;
    EntityList stranded = {0};
    Map searched = {0}; /* a crowd may go at once */
    EACH (change, world->changes) {
        Entity *gone = change->entity;
        if (as_integer(change->key) != FIELD_PLACE || entity_kind(gone) != KIND_CHARACTER)
            continue;
        const Entity *room = world_find(world, as_entity(change->old));
        if (gone->session && conversation_is_broken(dialogs, gone))
            ARRAY_PUSH(stranded) = gone;
        if (!room || (entity_exists(gone) && !conversation_file(dialogs, gone)) ||
            map_get(&searched, room->id))
            continue;
        map_put(&searched, room->id, dialogs);
        EACH (other, *entity_characters(room))
            if ((*other)->session && conversation_is_broken(dialogs, *other))
                ARRAY_PUSH(stranded) = *other;
    }
    map_free(&searched);
    EACH (who, stranded)
        end_in_task(dialogs, *who);
    ARRAY_FREE(stranded);
}

Dialogs *dialogs_new(Game *game)
{
    Dialogs *dialogs = NEW(Dialogs);
    dialogs->game = game;
    dialogs->talk = (Command){.name = "talk",
                              .syntax = "[to|with] [NAME]",
                              .usage = "talk [NAME]",
                              .targets[1] = {NEAR_CHARACTERS, is_talker, .data = dialogs},
                              .example = "talk warden",
                              .level = LEVEL_PLAYER,
                              .run = run_talk,
                              .data = dialogs};
    content_register(game->content, library_file_kind(&dialogs->library));
    command_register(game, &dialogs->talk);
    game_on_input(game, INPUT_DIALOG, (InputHandler){on_input, dialogs});
    game_extend(game, (Extension){dialogs, DIALOGS_EXTENSION, .room_shown = on_room_shown,
                                  .action = on_action, .leaving = on_leaving,
                                  .reloaded = on_reloaded, .turn_ends = on_turn_ends});
    return dialogs;
}

void dialogs_free(Dialogs *dialogs)
{
    library_free(&dialogs->library);
    free(dialogs);
}

void dialogs_display(Dialogs *dialogs, DialogDisplay display)
{
    dialogs->display = display;
}
