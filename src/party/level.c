#include "level.h"

#include "base/builtin.h"
#include "base/disk.h"
#include "base/text.h"

int party_lanes(int players)
{
    static const int lanes[] = {PARTY_MAX_LANES, 4, 8, 12, 12, 15, 12, 14, 16};
    return lanes[players];
}

/* 0 for default.lvl, and -1 for a name that is no level's. */
static int players_for(const char *path)
{
    const char *name = disk_last_name(path);
    if (!strcmp(name, "default.lvl"))
        return 0;
    bool numbered = *name >= '1' && *name <= '0' + PARTY_MAX_PLAYERS && !strcmp(name + 1, ".lvl");
    return numbered ? *name - '0' : -1;
}

static WavePlan read_line(const char *text, const char *end, int lanes, Where where,
                          Diagnostics *diags)
{
    WavePlan line = {0};
    bool warned = false;
    for (int lane = 0; text < end; lane++) {
        int32_t character;
        text += text_decode(text, end - text, &character);
        bool obstacle = character >= 'a' && character <= 'd';
        if (obstacle && lane < lanes) {
            line.lanes[lane] = OBSTACLE_DAMAGE + character - 'a';
        } else if (character != ' ' && character != '.' && !warned) {
            warned = true;
            if (lane < lanes)
                diag_warning(diags, where,
                             "column %d is read as empty; expected a, b, c, d, a dot or a space",
                             lane + 1);
            else
                diag_warning(diags, where, "column %d is ignored; there are only %d lanes",
                             lane + 1, lanes);
        }
    }
    return line;
}

void party_levels_read(PartyLevels *levels, const char *path, const char *text, size_t size,
                       Diagnostics *diags)
{
    Where where = {path};
    int players = players_for(path);
    if (players < 0) {
        diag_error(diags, where, "a level is named 1.lvl to 8.lvl for its team, or default.lvl");
        return;
    }
    if (size > PARTY_MAX_LEVEL_BYTES) {
        diag_error(diags, where, "a level may have at most %d KiB", PARTY_MAX_LEVEL_BYTES / 1024);
        return;
    }
    if (memchr(text, '\0', size)) {
        diag_error(diags, where, "this is not plain text; save it as UTF-8");
        return;
    }

    PartyLevel *level = &levels->by_players[players];
    level->given = true;
    const char *end = text + size;
    if (size >= 3 && !memcmp(text, "\xEF\xBB\xBF", 3))
        text += 3;
    while (text < end) {
        const char *stop = text;
        while (stop < end && *stop != '\n' && *stop != '\r')
            stop++;
        where.line++;
        if (stop > text)
            ARRAY_PUSH(level->lines) = read_line(text, stop, party_lanes(players), where, diags);
        if (end - stop >= 2 && !memcmp(stop, "\r\n", 2))
            stop++;
        text = stop < end ? stop + 1 : end;
    }
}

void party_levels_finish(PartyLevels *levels, Diagnostics *diags)
{
    Buffer missing = {0};
    bool any = levels->by_players[0].given;
    for (int players = 1; players <= PARTY_MAX_PLAYERS; players++) {
        if (levels->by_players[players].given)
            any = true;
        else
            buffer_printf(&missing, "%s%d", missing.length ? ", " : "", players);
    }
    if (!any) {
        for (const BuiltinFile *file = builtin_files; file->path; file++)
            if (text_starts_with(file->path, "stock/arcade/party/"))
                party_levels_read(levels, file->path, file->data, file->size, diags);
    } else if (missing.length && !levels->by_players[0].given) {
        diag_warning(diags, (Where){"party"},
                     "teams of %s will meet no obstacles; add their levels, or default.lvl",
                     missing.data);
    }
    buffer_free(&missing);
}

WavePlan party_levels_wave(const PartyLevels *levels, int players, int64_t wave)
{
    const PartyLevel *level = &levels->by_players[levels->by_players[players].given ? players : 0];
    return level->lines.count ? level->lines.items[wave % level->lines.count] : (WavePlan){0};
}

void party_levels_free(PartyLevels *levels)
{
    for (size_t i = 0; i < COUNT(levels->by_players); i++)
        ARRAY_FREE(levels->by_players[i].lines);
    *levels = (PartyLevels){0};
}
