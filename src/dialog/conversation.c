#include "conversation.h"

#include "base/text.h"
#include "dialog/phrase.h"
#include "game/choices.h"
#include "game/sight.h"
#include "game/tell.h"

EntityId dialog_conversation(const Entity *who)
{
    return id_from_owner(KIND_SCRATCH, who->id, "dialog");
}

const DialogFile *conversation_file(const Dialogs *dialogs, const Entity *npc)
{
    if (!npc || !npc->template || entity_is_player(npc) || entity_is_dormant(npc))
        return NULL;
    const char *name = as_text(entity_field(npc, FIELD_DIALOG));
    return name ? map_get(&dialogs->library, text_hash(name)) : NULL;
}

static bool stands_in(const Entity *character, EntityId room)
{
    return entity_exists(character) && character->place && character->place->id == room;
}

static const View *opening_view(const DialogFile *file, const Talkers *talkers)
{
    DialogPath path = dialog_path_from_pattern(OPENING_PATTERN, NULL);
    const View *view = dialog_file_view(file, as_text(dialog_path_get(&path, talkers)));
    dialog_path_free(&path);
    return view ? view : file->first;
}

bool conversation_find(const Dialogs *dialogs, Entity *who, Conversation *conversation)
{
    const World *world = dialogs->game->world;
    Entity *state = world_find(world, dialog_conversation(who));
    if (!state)
        return false;
    Entity *npc = world_find(world, as_entity(entity_get(state, "npc")));
    EntityId room = as_entity(entity_get(state, "room"));
    const DialogFile *file = conversation_file(dialogs, npc);
    if (!file || !stands_in(who, room) || !stands_in(npc, room))
        return false;
    Talkers talkers = {who, npc, entity_key(npc->template)};
    const View *view = dialog_file_view(file, as_text(entity_get(state, "view")));
    *conversation = (Conversation){state, talkers, view ? view : opening_view(file, &talkers)};
    return true;
}

bool conversation_is_broken(const Dialogs *dialogs, Entity *who)
{
    Conversation conversation;
    return world_find(dialogs->game->world, dialog_conversation(who)) &&
           !conversation_find(dialogs, who, &conversation);
}

typedef enum { OFFER_HIDDEN, OFFER_DISABLED, OFFER_ENABLED } Offer;

static bool is_marked(const DialogPath *path, const Talkers *talkers)
{
    return path->size && is_true(dialog_path_get(path, talkers));
}

static bool is_too_soon(const World *world, const Choice *choice, const Talkers *talkers)
{
    Value picked_at = choice->every ? dialog_path_get(&choice->picked_at, talkers) : NIL;
    return picked_at.type != VALUE_NIL && as_integer(picked_at) > world->clock - choice->every;
}

static Offer judge(const World *world, const Choice *choice, const Talkers *talkers)
{
    if (is_marked(&choice->chosen, talkers) || is_marked(&choice->rewarded, talkers))
        return OFFER_HIDDEN;
    if (term_holds(&choice->condition, talkers))
        return is_too_soon(world, choice, talkers) ? OFFER_DISABLED : OFFER_ENABLED;
    return choice->shows_disabled ? OFFER_DISABLED : OFFER_HIDDEN;
}

/* The NPC is named as the player knows it, and the player as the one who speaks does. */
static char *fill_as(Game *game, const Conversation *conversation, Entity *speaker,
                     const char *phrase)
{
    Talkers talkers = conversation->talkers;
    Buffer text = {0}, who = {0}, npc = {0};
    sight_add_name(game, &who, speaker, (Referent){talkers.who, 1});
    sight_add_name(game, &npc, talkers.who, (Referent){talkers.npc, 1});
    talkers.who_called = buffer_text(&who);
    talkers.npc_called = buffer_text(&npc);
    phrase_fill(&text, phrase, game->world, &talkers, as_text(conversation->view->key));
    buffer_free(&who);
    buffer_free(&npc);
    return buffer_take(&text);
}

char *conversation_fill(const Dialogs *dialogs, const Conversation *conversation,
                        const char *phrase)
{
    return fill_as(dialogs->game, conversation, conversation->talkers.who, phrase);
}

static const char *quest_finished_by(const Choice *choice)
{
    EACH (effect, choice->effects)
        if (effect->operation == OP_QUEST && !strcmp(effect->key->words, "FinishQuest"))
            return as_text(effect->name);
    return NULL;
}

static const char *item_taken_by(const Choice *choice)
{
    const char *taken = NULL;
    EACH (effect, choice->effects) {
        if (effect->operation == OP_PAY && taken)
            return NULL;
        taken = effect->operation == OP_PAY ? as_text(effect->name) : taken;
    }
    return taken;
}

bool dialog_view(const Dialogs *dialogs, Entity *who, DialogView *view)
{
    Conversation conversation;
    if (!conversation_find(dialogs, who, &conversation))
        return false;
    const View *source = conversation.view;
    uint64_t line = as_integer(entity_get(conversation.state, "line"));
    *view = (DialogView){conversation.talkers.npc,
                         fill_as(dialogs->game, &conversation, conversation.talkers.npc,
                                 source->lines.items[line % source->lines.count])};
    EACH (choice, source->choices) {
        Offer offer = judge(dialogs->game->world, choice, &conversation.talkers);
        if (offer != OFFER_HIDDEN)
            ARRAY_PUSH(view->choices) =
                (DialogChoice){choice->identity, offer == OFFER_ENABLED,
                               conversation_fill(dialogs, &conversation, choice->text),
                               quest_finished_by(choice), item_taken_by(choice)};
    }
    return true;
}

void dialog_view_free(DialogView *view)
{
    free(view->text);
    EACH (choice, view->choices)
        free(choice->text);
    ARRAY_FREE(view->choices);
}

static bool is_displayed(const Dialogs *dialogs, bool (*function)(void *, Session *), Entity *who)
{
    return function && who->session && function(dialogs->display.context, who->session);
}

static void forget(Game *game, Entity *who, Entity *state)
{
    choices_withdraw(game, who, state->id);
    entity_destroy(game->world, state);
}

static void tell_with_choices(Game *game, Entity *who, const DialogView *view, Buffer *text)
{
    Value list = NIL;
    EACH (choice, view->choices)
        choices_add(game, text, &list, choice->text,
                    choice->is_enabled ? value_integer(choice->identity) : NIL);
    choices_offer(game, who, dialog_conversation(who), list);
    choices_tell(game, who, buffer_text(text));
    if (!view->choices.count)
        forget(game, who, world_obtain(game->world, dialog_conversation(who)));
}

void conversation_show(Dialogs *dialogs, Entity *who)
{
    Game *game = dialogs->game;
    DialogView view;
    bool has_window = is_displayed(dialogs, dialogs->display.show, who);
    if (!dialog_view(dialogs, who, &view))
        return;
    Buffer text = {0};
    sight_format(game, &text, "dialog.says",
                 ARGUMENTS({"npc", .subject = view.speaker}, {"text", view.text}));
    /* A window shows only the latest words, so they are told too, to be read again. */
    if (has_window)
        tell_text(game, who, buffer_text(&text));
    else
        tell_with_choices(game, who, &view, &text);
    buffer_free(&text);
    dialog_view_free(&view);
}

void dialog_end(Dialogs *dialogs, Entity *who)
{
    Game *game = dialogs->game;
    Entity *state = world_find(game->world, dialog_conversation(who));
    if (!state)
        return;
    if (!is_displayed(dialogs, dialogs->display.close, who))
        tell(game, who, "dialog.ends", ARGUMENTS({"npc", as_text(entity_get(state, "name"))}));
    forget(game, who, state);
}

static int64_t pick_line(Game *game, const Conversation *conversation, const View *view)
{
    int64_t count = view->lines.count;
    if (count == 1)
        return 0;
    if (view->vary == VARY_RANDOM)
        return random_below(&game->random, count);
    int64_t visits = as_integer(dialog_path_get(&view->visits, &conversation->talkers));
    return view->vary == VARY_CYCLE || visits < count ? visits : count - 1;
}

static bool enter(Dialogs *dialogs, const Conversation *conversation, const View *view)
{
    Game *game = dialogs->game;
    entity_set(game->world, conversation->state, "view", value_retain(view->key));
    entity_set(game->world, conversation->state, "line",
               value_integer(pick_line(game, conversation, view)));
    return effects_count_visit(game, &conversation->talkers, view);
}

static bool can_talk(Game *game, const Talkers *talkers)
{
    Event asking = {OWN_TYPE, "CanTalk", .who = talkers->who, .character = talkers->npc};
    return logic_ask(game, talkers->npc, &asking) && logic_ask(game, talkers->who, &asking);
}

bool dialog_begin(Dialogs *dialogs, Entity *who, Entity *npc)
{
    Game *game = dialogs->game;
    World *world = game->world;
    const DialogFile *file = conversation_file(dialogs, npc);
    if (!file)
        return game_refuse(game, "dialog.silent", ARGUMENTS({"npc", .subject = npc}));
    Conversation conversation = {.talkers = {who, npc, entity_key(npc->template)}};
    if (!can_talk(game, &conversation.talkers) || !effects_meet(game, &conversation.talkers))
        return false;
    if (!who->place || !stands_in(npc, who->place->id))
        return game_refuse(game, "dialog.nobody", NULL);

    Entity *state = conversation.state = world_obtain(world, dialog_conversation(who));
    if (as_entity(entity_get(state, "npc")) != npc->id)
        dialog_end(dialogs, who);
    entity_set(world, state, "npc", entity_value(npc));
    Buffer name = {0};
    sight_add_name(game, &name, who, (Referent){npc, 1});
    entity_set(world, state, "name", value_text(buffer_text(&name)));
    buffer_free(&name);
    entity_set(world, state, "room", entity_value(who->place));
    entity_set(world, state, "number", value_integer(++dialogs->last_number));
    if (!enter(dialogs, &conversation, opening_view(file, &conversation.talkers)))
        return false;
    conversation_show(dialogs, who);
    return true;
}

static const Choice *find_enabled(const World *world, const Conversation *conversation,
                                  int64_t identity)
{
    EACH (choice, conversation->view->choices)
        if (choice->identity == identity)
            return judge(world, choice, &conversation->talkers) == OFFER_ENABLED ? choice : NULL;
    return NULL;
}

static bool follow(Dialogs *dialogs, const Conversation *conversation, const Choice *choice)
{
    Entity *who = conversation->talkers.who;
    int64_t number = as_integer(entity_get(conversation->state, "number"));
    char *answer = conversation_fill(dialogs, conversation, choice->text);
    tell(dialogs->game, who, "dialog.answer", ARGUMENTS({"text", answer}));
    free(answer);
    if (!effects_apply(dialogs, conversation, choice))
        return false;

    /* A logic may have ended this conversation, or begun another. */
    if (as_integer(entity_get(conversation->state, "number")) != number)
        return true;
    if (choice->exits || conversation_is_broken(dialogs, who)) {
        dialog_end(dialogs, who);
        return true;
    }
    if (choice->target && !enter(dialogs, conversation, choice->target))
        return false;
    conversation_show(dialogs, who);
    return true;
}

bool dialog_pick(Dialogs *dialogs, Entity *who, int64_t identity)
{
    Game *game = dialogs->game;
    Conversation conversation;
    if (conversation_find(dialogs, who, &conversation) && !can_talk(game, &conversation.talkers)) {
        tell_refusal(game, who);
        return false;
    }
    if (!conversation_find(dialogs, who, &conversation)) { /* as the logics have left it */
        dialog_end(dialogs, who);
        return false;
    }
    const Choice *choice = find_enabled(game->world, &conversation, identity);
    if (!choice) {
        tell(game, who, "dialog.changed", NULL);
        conversation_show(dialogs, who);
        return false;
    }
    Mark mark = task_mark(game);
    if (follow(dialogs, &conversation, choice))
        return true;
    if (!game->task.has_failed) {
        task_rewind(game, mark);
        tell_refusal(game, who);
    }
    return false;
}

/* A list that was printed is left as it is: its numbers stand for identities. */
void conversation_reloaded(Dialogs *dialogs, Entity *who)
{
    Conversation conversation;
    if (!conversation_find(dialogs, who, &conversation) ||
        !effects_meet(dialogs->game, &conversation.talkers)) {
        dialog_end(dialogs, who);
        return;
    }
    entity_set(dialogs->game->world, conversation.state, "view",
               value_retain(conversation.view->key));
    is_displayed(dialogs, dialogs->display.show, who);
}
