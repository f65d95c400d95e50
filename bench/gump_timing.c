/* gump_timing.c - times libgump. Prints a line for each case: its name, the gump's elements, the
 * CPU microseconds of one run, and the bytes written. Usage: gump_timing [SECONDS_PER_CASE] */
#include <gump.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef enum { SAME, LABEL, INSERT, MOVE, SHUFFLE } Change;

typedef struct {
    int count;
    Gump *before, *after;
    GumpBuffer file, update, out;
} Scene;

static GumpError error;

static void require(bool ok)
{
    if (!ok) {
        fprintf(stderr, "gump_timing: %s\n", error.message[0] ? error.message : "no update");
        exit(EXIT_FAILURE);
    }
}

/* A shop's list: each row is a picture, a name, a price and a button. */
static void draw(Gump *gump, int count, Change change)
{
    static const GumpKind kinds[] = {GUMP_TILEPIC, GUMP_CROPPEDTEXT, GUMP_TEXT, GUMP_BUTTON};
    static const char *const wares[] = {"Iron ingot",    "Black pearl",  "Bandage", "Spider silk",
                                        "Mandrake root", "Blank scroll", "Arrow"};
    gump_reset(gump, (GumpHeader){1, 1009, 50, 60});
    for (int position = 0; position < count; position++) {
        int i = change == SHUFFLE ? position * 7919 % count : position, row = i / 4;
        bool chosen = i == (count / 8 * 4 | 2);
        char text[40] = "";
        if (kinds[i % 4] == GUMP_CROPPEDTEXT || kinds[i % 4] == GUMP_TEXT)
            snprintf(text, sizeof text, "%s %d",
                     i % 4 == 1 ? wares[row % 7] : "Gold:", row * 37 + (chosen && change == LABEL));
        GumpElement element = {kinds[i % 4],
                               i + 1,
                               text,
                               .x = 20 + i % 4 * 90,
                               .y = 30 + row * 22 + (change == MOVE) * 22,
                               .width = 85,
                               .height = 20,
                               .graphic = 3821 + row % 7,
                               .up = 4005,
                               .down = 4007,
                               .action = 1,
                               .id = i + 1};
        require(gump_add(gump, &element, &error));
        element.serial = count + 1;
        if (chosen && change == INSERT)
            require(gump_add(gump, &element, &error));
    }
}

static void build(Scene *scene)
{
    draw(scene->after, scene->count, SAME);
}

static void parse(Scene *scene)
{
    Gump *gump = gump_parse((const char *)scene->file.data, scene->file.size, &error);
    require(gump);
    gump_free(gump);
}

static void encode(Scene *scene)
{
    require(gump_encode(scene->after, true, &scene->out, &error));
}

static void diff_orion(Scene *scene)
{
    require(gump_diff(scene->before, scene->after, GUMP_PROFILE_ORION, false, &scene->out,
                      &error) == GUMP_DIFF_UPDATE);
}

static void diff_full(Scene *scene)
{
    require(gump_diff(scene->before, scene->after, GUMP_PROFILE_FULL, false, &scene->out, &error) ==
            GUMP_DIFF_UPDATE);
}

/* Re-adding 2,000 elements overflows a packet, which the diff learns after all its work. */
static void diff_to_any_end(Scene *scene)
{
    require(gump_diff(scene->before, scene->after, GUMP_PROFILE_FULL, false, &scene->out, &error));
}

static void apply(Scene *scene)
{
    GumpPacket packet;
    require(gump_decode(scene->update.data, scene->update.size, &packet, &error) &&
            gump_apply(scene->before, &packet.update, &error));
    gump_packet_free(&packet);
}

static void check_response(Scene *scene)
{
    require(gump_check_response(scene->before, &(GumpResponse){1, 1009, scene->count}, &error));
}

static const struct {
    const char *name;
    void (*run)(Scene *scene);
    Change change;
} cases[] = {
    {"build", build, SAME},           {"parse", parse, SAME},
    {"encode", encode, LABEL},        {"label", diff_orion, LABEL},
    {"label-full", diff_full, LABEL}, {"insert", diff_full, INSERT},
    {"move", diff_orion, MOVE},       {"shuffle", diff_to_any_end, SHUFFLE},
    {"apply", apply, LABEL},          {"response", check_response, SAME},
};

static void measure(size_t which, int count, double seconds)
{
    Scene scene = {count, gump_new((GumpHeader){0}), gump_new((GumpHeader){0})};
    require(scene.before && scene.after);
    draw(scene.before, count, SAME);
    draw(scene.after, count, cases[which].change);
    require(gump_print(scene.before, &scene.file, &error) &&
            gump_diff(scene.before, scene.after, GUMP_PROFILE_FULL, true, &scene.update, &error));

    long runs = 0;
    double spent = 0;
    for (clock_t start = clock(); !runs || spent < seconds;) {
        for (long batch = runs / 2 + 1; batch--; runs++) {
            scene.out.size = 0;
            cases[which].run(&scene);
        }
        spent = (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    printf("%s %d %.3f %zu\n", cases[which].name, count, spent * 1e6 / runs, scene.out.size);
    gump_free(scene.before);
    gump_free(scene.after);
    gump_buffer_free(&scene.file);
    gump_buffer_free(&scene.update);
    gump_buffer_free(&scene.out);
}

int main(int argc, char **argv)
{
    double seconds = argc > 1 ? strtod(argv[1], NULL) : 0.2;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        measure(i, 200, seconds);
        measure(i, 2000, seconds);
    }
    return EXIT_SUCCESS;
}
