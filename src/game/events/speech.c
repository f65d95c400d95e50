/* speech.c - events that only tell. */
#include "events.h"

bool announce(Game *game, Event *event)
{
    tell_audience(game, (Audience){0}, "announce", ARGUMENTS({"text", event->content}));
    logic_tell_players(game, event);
    return true;
}

bool vision(Game *game, Event *event)
{
    tell_audience_text(game, (Audience){.room = event->room}, event->content);
    logic_tell_characters(game, event->room, event);
    return true;
}

/* Tells the speaker one message and the audience another. */
static void speak(Game *game, const Event *event, Audience audience, const char *own,
                  const char *others)
{
    Entity *who = event->who;
    const Argument *arguments = ARGUMENTS({"who", .subject = who}, {"text", event->content},
                                          {"receiver", .subject = event->receiver});
    audience.speaker = who;
    audience.except[0] = who;
    tell_audience(game,
                  (Audience){.only = &who, .count = 1, .speaker = who, .channel = audience.channel},
                  own, arguments);
    tell_audience(game, audience, others, arguments);
}

bool chat(Game *game, Event *event)
{
    Event step = *event;
    if (!logic_ask(game, event->who, as(&step, CAN_CHAT)))
        return false;
    if (!entity_exists(event->who))
        return game_refuse(game, "gone", NULL);
    speak(game, event, (Audience){.channel = "chat"}, "chat.you", "chat.others");
    logic_tell_players(game, event);
    return true;
}

bool attempt_tell(Game *game, Event *event)
{
    Event step = *event;
    if (!logic_ask(game, event->who, as(&step, CAN_TELL)) ||
        !logic_ask(game, event->receiver, &step))
        return false;
    if (!entity_exists(event->who) || !event->receiver->place)
        return game_refuse(game, "gone", NULL);
    speak(game, event, (Audience){.only = &event->receiver, .count = 1, .channel = "tell"},
          "tell.you", "tell.receiver");
    logic_tell(game, event->receiver, as(&step, ON_TELL));
    return true;
}

typedef struct {
    EventType condition, action;
    const char *channel, *own, *others;
} Utterance;

static bool utter(Game *game, const Event *event, const Utterance *how)
{
    Event step = *event;
    Entity *who = event->who, *room = step.room = who->place;
    Entity *region = step.region = entity_region(game->world, room);
    if (!logic_ask(game, who, as(&step, how->condition)) || !logic_ask(game, room, &step) ||
        !logic_ask(game, region, &step))
        return false;
    if (!room || who->place != room)
        return game_refuse(game, "interrupted", NULL);

    speak(game, event, (Audience){.room = room, .channel = how->channel}, how->own, how->others);
    logic_tell_characters(game, room, as(&step, how->action));
    logic_tell(game, room, &step);
    logic_tell(game, region, &step);
    return true;
}

bool attempt_say(Game *game, Event *event)
{
    return utter(game, event, &(Utterance){CAN_SAY, ON_SAY, "say", "say.you", "say.others"});
}

bool attempt_emote(Game *game, Event *event)
{
    return utter(game, event, &(Utterance){CAN_EMOTE, ON_EMOTE, "emote", "emote", "emote"});
}
