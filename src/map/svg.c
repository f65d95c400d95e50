/* svg.c - draws a region's grid as SVG. */
#include "grid.h"

#include "base/styled.h"
#include "base/text.h"

#include <math.h>
#include <utf8proc.h>

enum {
    ROOM_WIDTH = 124,
    ROOM_HEIGHT = 58,
    PITCH_X = 184,
    PITCH_Y = 116,
    MARGIN_X = 190,
    TOP = 150,
    BOTTOM = 110,
    LEAST_WIDTH = 720,
    LINE_COLUMNS = 17,
    MAX_NAME_LINES = 3,
};

static const char style[] =
    "text{font-family:Georgia,'DejaVu Serif',serif;fill:#33291c;font-size:12px;text-anchor:middle}"
    ".title{font-size:28px;text-anchor:start}.note{fill:#7a6a52;text-anchor:start}"
    ".key{font:9px 'DejaVu Sans Mono',monospace;fill:#93826a}"
    ".label{font-size:10px;font-style:italic;fill:#2f6b6b;stroke:#f5eedc;stroke-width:3px;"
    "paint-order:stroke}"
    ".room{fill:#fffcf3;stroke:#6b583c;stroke-width:1.5}"
    ".start{fill:#fbe7ad;stroke:#a5741a;stroke-width:2.5}"
    ".way,.bent,.stair,.away{fill:none;stroke:#8a7554;stroke-width:2.5;stroke-linecap:round}"
    ".bent{stroke-width:1.5;stroke-opacity:.65}"
    ".stair{stroke:#7b5aa0;stroke-width:1.8;stroke-dasharray:5 "
    "5}.away{stroke:#3b8686;stroke-width:2}"
    ".door{fill:#b4552d;stroke:#f5eedc;stroke-width:2}";

typedef struct {
    double x, y;
} Point;

typedef struct {
    World *world;
    Grid grid;
    int left;
    Buffer ways, rooms, labels; /* from back to front */
} Chart;

/* XML has no way to write most controls, nor U+FFFE and U+FFFF. */
static void add_escaped(Buffer *out, const char *text, size_t length)
{
    for (size_t used; length; text += used, length -= used) {
        int32_t character;
        used = text_decode(text, length, &character);
        if (character < ' ' || character == 0xFFFE || character == 0xFFFF)
            buffer_add_byte(out, ' ');
        else if (character < 0x80 && strchr("<>&\"'", character))
            buffer_printf(out, "&#%d;", character);
        else
            text_encode(out, character);
    }
}

/* How many bytes fit in so many columns. A capital takes about one and a third. */
static size_t fitting(const char *text, int columns)
{
    size_t at = 0, length = strlen(text);
    for (int thirds = 3 * columns + 2; at < length;) {
        int32_t character;
        size_t used = text_decode(text + at, length - at, &character);
        if ((thirds -= 3 * utf8proc_charwidth(character) + utf8proc_isupper(character)) < 0)
            break;
        at += used;
    }
    return at;
}

static void add_text(Buffer *out, const char *class, Point at, const char *styled, int columns)
{
    Buffer plain = {0};
    styled_plain(&plain, styled);
    const char *text = buffer_text(&plain);
    bool is_cut = text[fitting(text, columns)];
    buffer_printf(out, "<text class=\"%s\" x=\"%.0f\" y=\"%.0f\">", class, at.x, at.y);
    add_escaped(out, text, fitting(text, columns - is_cut));
    buffer_printf(out, "%s</text>\n", is_cut ? "…" : "");
    buffer_free(&plain);
}

static Point centre_of(const Chart *chart, const Plot *plot)
{
    return (Point){chart->left + plot->cell.x * PITCH_X + ROOM_WIDTH / 2.0,
                   TOP + plot->cell.y * PITCH_Y + ROOM_HEIGHT / 2.0};
}

static void add_name(Buffer *out, Point centre, char *name)
{
    const char *lines[MAX_NAME_LINES];
    int count = 0;
    for (char *rest = name; count < MAX_NAME_LINES && *rest;) {
        lines[count++] = rest;
        size_t fit = fitting(rest, LINE_COLUMNS);
        char *space = rest[fit] ? memrchr(rest, ' ', fit + 1) : NULL;
        if (!space || count == MAX_NAME_LINES)
            break;
        *space = '\0';
        rest = space + 1;
    }
    for (int i = 0; i < count; i++)
        add_text(out, "name", (Point){centre.x, centre.y - 1 + 13 * (i - (count - 1) / 2.0)},
                 lines[i], LINE_COLUMNS);
}

static void draw_room(Chart *chart, const Plot *plot, bool is_start)
{
    Buffer *out = &chart->rooms, name = {0};
    Point centre = centre_of(chart, plot);
    const char *key = entity_key(plot->room);
    buffer_add_text(&name, "");
    styled_plain(&name, entity_name(plot->room));
    buffer_add_text(out, "<g><title>");
    add_escaped(out, name.data, name.length);
    buffer_add_text(out, " (");
    add_escaped(out, key, strlen(key));
    buffer_printf(
        out,
        ")</title><rect class=\"%s\" x=\"%.0f\" y=\"%.0f\" width=\"%d\" height=\"%d\" rx=\"7\"/>\n",
        is_start ? "start" : "room", centre.x - ROOM_WIDTH / 2.0, centre.y - ROOM_HEIGHT / 2.0,
        ROOM_WIDTH, ROOM_HEIGHT);
    add_name(out, centre, name.data);
    add_text(out, "key", (Point){centre.x, centre.y + ROOM_HEIGHT / 2.0 - 6}, strchr(key, '/') + 1,
             20);
    buffer_add_text(out, "</g>\n");
    buffer_free(&name);
}

static bool is_compass(const char *direction)
{
    Cell step = grid_step(direction);
    return step.x || step.y;
}

/* Where an exit meets a room's edge, and which way it faces there. */
typedef struct {
    Point at, facing;
} Port;

static Port port_at(Point centre, double x, double y, Point facing)
{
    return (Port){{centre.x + x * ROOM_WIDTH / 2, centre.y + y * ROOM_HEIGHT / 2}, facing};
}

static Port compass_port(Point centre, Cell step)
{
    double inset = step.x && step.y ? 0.96 : 1; /* the corners are round */
    return port_at(centre, step.x * inset, step.y * inset, (Point){step.x, step.y});
}

/* Off the middle of the top or the bottom, where north and south are. */
static Port side_port(Point centre, Point towards)
{
    double x = towards.x < centre.x ? -1 : 1, y = towards.y < centre.y ? -1 : 1;
    if (towards.y == centre.y)
        return port_at(centre, x, 0.6, (Point){x, 0});
    return port_at(centre, 0.6 * x, y, (Point){0.4 * x, y});
}

static Point moved(Port port, double distance)
{
    return (Point){port.at.x + port.facing.x * distance, port.at.y + port.facing.y * distance};
}

static void draw_door(Buffer *out, Point at)
{
    buffer_printf(
        out, "<rect class=\"door\" x=\"%.0f\" y=\"%.0f\" width=\"12\" height=\"12\" rx=\"2\"/>\n",
        at.x - 6, at.y - 6);
}

static bool is_door(const Entity *portal)
{
    return entity_has_logic(portal, "door");
}

static void label_port(Chart *chart, Port port, const char *direction)
{
    Point at = moved(port, 12);
    if (!is_compass(direction))
        add_text(&chart->labels, "label", (Point){at.x, at.y + 3}, direction, 12);
}

/* The exit back that is drawn as one line with this one, or NULL. */
static const Exit *partner_of(World *world, const Entity *room, const Exit *exit)
{
    Cell step = grid_step(exit->direction);
    const Exit *found = NULL;
    EACH (back, *room_exits(world, exit->to)) {
        Cell other = grid_step(back->direction);
        if (back->to == room && back != exit &&
            (!found || (other.x == -step.x && other.y == -step.y)))
            found = back;
    }
    return found;
}

static void draw_way(Chart *chart, const Plot *from, const Exit *exit, const Plot *to)
{
    const Exit *back = partner_of(chart->world, from->room, exit);
    if (back && partner_of(chart->world, to->room, back) != exit)
        back = NULL;
    if (back && (to < from || (to == from && back < exit)))
        return;
    Point a = centre_of(chart, from), b = centre_of(chart, to);
    Cell step = grid_step(exit->direction);
    Cell returning = back ? grid_step(back->direction) : (Cell){-step.x, -step.y};
    Port out = step.x || step.y ? compass_port(a, step) : side_port(a, b);
    Port in = returning.x || returning.y ? compass_port(b, returning) : side_port(b, a);
    if (to == from && !back)
        in = (Port){{out.at.x + 16 * out.facing.y, out.at.y + 16 * out.facing.x}, out.facing};

    int dx = to->cell.x - from->cell.x, dy = to->cell.y - from->cell.y;
    bool is_true_to_name = (dx > 0) - (dx < 0) == step.x && (dy > 0) - (dy < 0) == step.y &&
                           returning.x == -step.x && returning.y == -step.y && to != from;
    double reach =
        is_true_to_name ? 8 : fmin(70, 24 + hypot(in.at.x - out.at.x, in.at.y - out.at.y) / 6);
    Point c = moved(out, reach), d = moved(in, reach);
    buffer_printf(&chart->ways,
                  "<path class=\"%s\" d=\"M%.0f %.0fC%.0f %.0f %.0f %.0f %.0f %.0f\"%s/>\n",
                  !is_compass(exit->direction) ? "stair"
                  : is_true_to_name            ? "way"
                                               : "bent",
                  out.at.x, out.at.y, c.x, c.y, d.x, d.y, in.at.x, in.at.y,
                  back ? "" : " marker-end=\"url(#arrow)\"");
    if (is_door(exit->portal) || (back && is_door(back->portal)))
        draw_door(&chart->ways, (Point){(out.at.x + 3 * c.x + 3 * d.x + in.at.x) / 8,
                                        (out.at.y + 3 * c.y + 3 * d.y + in.at.y) / 8});
    label_port(chart, out, exit->direction);
    if (back)
        label_port(chart, in, back->direction);
}

/* `others` counts the room's exits so far that leave the region by no point of the compass. */
static void draw_way_out(Chart *chart, const Plot *from, const Exit *exit, int *others)
{
    Point centre = centre_of(chart, from);
    Cell step = grid_step(exit->direction);
    double side = strcmp(exit->direction, "up") ? 1 : -1;
    Port port = step.x || step.y ? compass_port(centre, step)
                                 : port_at(centre, -0.6, side, (Point){0, side});
    Point tip = moved(port, 24);
    buffer_printf(&chart->ways,
                  "<path class=\"away\" d=\"M%.0f %.0fL%.0f %.0f\" marker-end=\"url(#away)\"/>\n",
                  port.at.x, port.at.y, tip.x, tip.y);
    if (is_door(exit->portal))
        draw_door(&chart->ways, moved(port, 8));
    char *label = step.x || step.y ? memory_string(entity_key(exit->to))
                                   : memory_printf("%s: %s", exit->direction, entity_key(exit->to));
    Point at = {tip.x + port.facing.x * 2.8 * fmin(strlen(label), 24) + 6 * port.facing.x,
                tip.y + 3 + 9 * port.facing.y};
    if (!step.x && !step.y)
        at.x -= fmax(0, 2.8 * fmin(strlen(label), 24) - 30); /* clear of north and south */
    if (!step.x && !step.y && side > 0)
        at.y += 11 * (*others)++;
    add_text(&chart->labels, "label", at, label, 24);
    free(label);
}

static void draw_legend(Buffer *out, int y)
{
    static const char *const entries[][3] = {
        {"way", "", "exit"},
        {"way", " marker-end=\"url(#arrow)\"", "one way"},
        {"stair", "", "up, down, other"},
        {"away", " marker-end=\"url(#away)\"", "to a region"},
        {"way", "", "door"},
    };
    int x = 40;
    for (size_t i = 0; i < COUNT(entries); i++) {
        buffer_printf(out, "<path class=\"%s\" d=\"M%d %dh30\"%s/>", entries[i][0], x, y,
                      entries[i][1]);
        if (i == COUNT(entries) - 1)
            draw_door(out, (Point){x + 15, y});
        add_text(out, "note", (Point){x + 38, y + 4}, entries[i][2], 20);
        x += 60 + 7 * (int)strlen(entries[i][2]);
    }
}

static void draw_frame(Buffer *out, const Entity *region, size_t rooms, int width, int height)
{
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\">\n"
                  "<style>%s</style>\n<defs>",
                  width, height, width, height, style);
    static const char *const markers[][2] = {{"arrow", "#8a7554"}, {"away", "#3b8686"}};
    for (size_t i = 0; i < COUNT(markers); i++)
        buffer_printf(out,
                      "<marker id=\"%s\" markerUnits=\"userSpaceOnUse\" markerWidth=\"11\" "
                      "markerHeight=\"10\" refX=\"9\" refY=\"5\" orient=\"auto\">"
                      "<path d=\"M0 0L11 5L0 10z\" fill=\"%s\"/></marker>",
                      markers[i][0], markers[i][1]);
    buffer_printf(
        out,
        "</defs>\n<rect width=\"%d\" height=\"%d\" fill=\"#f5eedc\"/>"
        "<rect x=\"12\" y=\"12\" width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#cdbb96\"/>\n"
        "<path d=\"M%d 54l9 34l-9-8l-9 8z\" fill=\"#6b583c\"/>",
        width, height, width - 24, height - 24, width - 56);
    add_text(out, "name", (Point){width - 56, 48}, "N", 1);
    add_text(out, "title", (Point){40, 62}, entity_name(region), (width - 140) / 16);
    char *note = memory_printf("%s · %zu room%s", entity_key(region), rooms, rooms == 1 ? "" : "s");
    add_text(out, "note", (Point){40, 84}, note, 80);
    free(note);
    draw_legend(out, height - 36);
}

void map_draw_svg(World *world, const Entity *region, EntityId start, Buffer *out)
{
    Chart chart = {world, grid_of_region(world, region, start)};
    int inner = chart.grid.size.x * PITCH_X - (PITCH_X - ROOM_WIDTH);
    int width = inner + 2 * MARGIN_X < LEAST_WIDTH ? LEAST_WIDTH : inner + 2 * MARGIN_X;
    chart.left = (width - inner) / 2;
    EACH (plot, chart.grid.plots) {
        int others = 0;
        draw_room(&chart, plot, plot->room->id == start);
        EACH (exit, *room_exits(world, plot->room)) {
            const Plot *to = map_get(&chart.grid.by_room, exit->to->id);
            if (to)
                draw_way(&chart, plot, exit, to);
            else
                draw_way_out(&chart, plot, exit, &others);
        }
    }
    draw_frame(out, region, chart.grid.plots.count, width,
               TOP + chart.grid.size.y * PITCH_Y - (PITCH_Y - ROOM_HEIGHT) + BOTTOM);
    Buffer *layers[] = {&chart.ways, &chart.rooms, &chart.labels};
    for (size_t i = 0; i < COUNT(layers); i++) {
        buffer_add(out, layers[i]->data, layers[i]->length);
        buffer_free(layers[i]);
    }
    buffer_add_text(out, "</svg>\n");
    grid_free(&chart.grid);
}
