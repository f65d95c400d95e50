/* write_world.c - the files of the new world, and the report. */
#include "writer.h"

#include "base/builtin.h"
#include "base/text.h"

enum { EXAMPLES = 200, POSTAGE = 150 };

static const char basics[] = "items:\n"
                             "  coin:\n"
                             "    name: a gold coin\n"
                             "    plural: gold coins\n"
                             "    stackable: true\n"
                             "characters:\n"
                             "  adventurer:\n"
                             "    name: an adventurer\n"
                             "    logics: carrier\n"
                             "    items: {coin: 100}\n";

/* `zone` is that of the start room. */
static void write_settings(Writer *writer, const Zone *zone)
{
    const CircleRecord *start = &writer->circle->start->record;
    put_line(writer, "name", zone->record.name);
    put(writer, "start", "%s/%s", zone->record.key, start->key);
    put_open(writer, "kits", INLINE_LIST);
    put_text(writer, NULL, "circle");
    put_text(writer, NULL, "specials");
    put_close(writer);
    put(writer, "players", "adventurer");
    put_open(writer, "attributes", BLOCK_MAP);
    put_true(writer, "post_offices", true);
    put(writer, "postage", "%d", POSTAGE);
    put_close(writer);
}

static void write_templates(Writer *writer, const Zone *zone)
{
    put_open(writer, "characters", BLOCK_MAP);
    EACH (mob, zone->members[PART_MOBS])
        write_mob(writer, (const Mob *)*mob);
    put_close(writer);
    put_open(writer, "items", BLOCK_MAP);
    EACH (object, zone->members[PART_OBJECTS])
        write_object(writer, (const Object *)*object);
    put_close(writer);
}

static Buffer report(const Circle *circle)
{
    Buffer out = {0};
    const Buffer *notes = &circle->loss_notes;
    circle_list_wholesale(circle, &out);
    circle_summarise(circle, &out);
    if (circle->diags->warnings)
        buffer_add_text(&out, "\nFaults in the old files:\n");
    circle_list_warnings(circle, SIZE_MAX, EXAMPLES, &out);
    if (notes->length) {
        buffer_add_text(&out, "\nNot carried over:\n");
        text_clean(&out, notes->data, notes->length);
    }
    return out;
}

/* The world gets its own copy, for the operator to edit. */
static void copy_data(WorldFiles *files, const char *path)
{
    char *original = memory_printf("stock/specials/%s", path);
    Buffer text = {0};
    buffer_add_text(&text, builtin_find(original)->data);
    ARRAY_PUSH(*files) = (WorldFile){memory_string(path), text};
    free(original);
}

WorldFiles circle_convert(Circle *circle)
{
    WorldFiles files = {0};
    Buffer basic = {0};
    buffer_add_text(&basic, basics);
    ARRAY_PUSH(files) = (WorldFile){memory_string("world.yaml"),
                                    write_file(circle, circle->start->record.zone, write_settings)};
    ARRAY_PUSH(files) = (WorldFile){memory_string("templates/basics.yaml"), basic};
    EACH (record, circle->records[PART_ZONES]) {
        const Zone *zone = (const Zone *)*record;
        const char *key = zone->record.key;
        if (zone->members[PART_ROOMS].count || !zone->is_made_up)
            ARRAY_PUSH(files) = (WorldFile){memory_printf("regions/%s.yaml", key),
                                            write_file(circle, zone, write_region)};
        if (zone->members[PART_MOBS].count || zone->members[PART_OBJECTS].count)
            ARRAY_PUSH(files) = (WorldFile){memory_printf("templates/%s.yaml", key),
                                            write_file(circle, zone, write_templates)};
    }
    write_triggers(circle, &files);
    write_quests(circle, &files);
    write_lib(circle, &files);
    copy_data(&files, "data/specials.yaml");
    copy_data(&files, "data/boards.yaml");
    ARRAY_PUSH(files) = (WorldFile){memory_string(CIRCLE_REPORT), report(circle)};
    return files;
}

void world_files_free(WorldFiles *files)
{
    EACH (file, *files) {
        free(file->path);
        buffer_free(&file->text);
    }
    ARRAY_FREE(*files);
}
