/* screen.h - a browser's windows, as the packets that it has been sent leave them. */
#pragma once
#include "base/styled.h"
#include "story/stage.h"

#include <assert.h>

#include <gump.h>

typedef struct {
    Player *player;
    ARRAY(Gump *) gumps; /* oldest first */
    int opens, updates, closes;
    GumpUpdate header; /* of the last update, without its commands */
    Buffer words;
} Screen;

static inline void screen_forget(Screen *screen, uint32_t id)
{
    for (uint32_t i = 0; i < screen->gumps.count; i++) {
        if (gump_header(screen->gumps.items[i]).id == id) {
            gump_free(screen->gumps.items[i]);
            ARRAY_REMOVE(screen->gumps, i);
        }
    }
}

static inline void screen_take(Screen *screen, GumpPacket *packet)
{
    if (packet->type == GUMP_PACKET_OPEN) {
        screen_forget(screen, gump_header(packet->gump).id);
        ARRAY_PUSH(screen->gumps) = packet->gump;
        packet->gump = NULL;
        screen->opens++;
    } else if (packet->type == GUMP_PACKET_CLOSE) {
        screen_forget(screen, packet->close.id);
        screen->closes++;
    } else {
        int applied = 0;
        EACH (gump, screen->gumps)
            applied += gump_apply(*gump, &packet->update, NULL);
        assert(applied == 1);
        screen->header = packet->update;
        screen->updates++;
    }
}

/* Takes in what has been sent, and returns the newest window or NULL. */
static inline Gump *screen_top(Screen *screen)
{
    Buffer *packets = &screen->player->packets;
    for (size_t at = 0, size; at < packets->length; at += size) {
        const uint8_t *bytes = (const uint8_t *)packets->data + at;
        size = bytes[1] << 8 | bytes[2];
        GumpPacket packet;
        bool is_sound = gump_decode(bytes, size, &packet, NULL);
        assert(is_sound);
        screen_take(screen, &packet);
        gump_packet_free(&packet);
    }
    buffer_truncate(packets, 0);
    return screen->gumps.count ? screen->gumps.items[screen->gumps.count - 1] : NULL;
}

/* Each text of the newest window, followed by a bar. */
static inline const char *screen_words(Screen *screen)
{
    const Gump *gump = screen_top(screen);
    GumpElement element;
    buffer_truncate(&screen->words, 0);
    for (size_t i = 0; gump && gump_get(gump, i, &element); i++) {
        styled_plain(&screen->words, element.text);
        buffer_add_text(&screen->words, *element.text ? "|" : "");
    }
    return buffer_text(&screen->words);
}

/* The first control of the newest window that has this caption. */
static inline GumpElement screen_control(Screen *screen, const char *caption)
{
    const Gump *gump = screen_top(screen);
    GumpElement control, words;
    for (size_t i = 0; gump && gump_get(gump, i, &control) && gump_get(gump, i + 1, &words); i++)
        if (control.id && !strcmp(words.text, caption))
            return control;
    return (GumpElement){0};
}

/* What pressing that button of the newest window would send. */
static inline GumpResponse screen_press(Screen *screen, const char *caption)
{
    GumpElement button = screen_control(screen, caption);
    assert(button.id);
    GumpHeader header = gump_header(screen_top(screen));
    return (GumpResponse){header.serial, header.id, (uint32_t)button.id};
}

/* Within the turn. */
static inline void screen_post(Screen *screen, GumpResponse response)
{
    GumpBuffer packet = {0};
    bool is_sound = gump_encode_response(&response, &packet, NULL);
    assert(is_sound);
    session_packet(screen->player->session, packet.data, packet.size);
    gump_buffer_free(&packet);
}

static inline void screen_send(Screen *screen, GumpResponse response)
{
    screen_post(screen, response);
    stage_end_turn(screen->player->stage);
}

static inline void screen_click(Screen *screen, const char *caption)
{
    screen_send(screen, screen_press(screen, caption));
}

static inline void screen_free(Screen *screen)
{
    EACH (gump, screen->gumps)
        gump_free(*gump);
    ARRAY_FREE(screen->gumps);
    buffer_free(&screen->words);
    *screen = (Screen){screen->player};
}
