/* triggers.c - records of .trg files, which keep their language under a heading in words. */
#include "scanner.h"

#include "base/styled.h"
#include "base/text.h"
#include "import/prose.h"
#include "import/vocabulary.h"
#include "import/writer.h"

enum { TRIGGERS_IN_A_FILE = 100 };

static const struct {
    const char *name, *types; /* a word for each bit, and "-" for one that means nothing */
} owners[] = {
    {"mob", "global random command speech act death greet greet_all entry receive fight hitprcnt "
            "bribe load memory cast leave door - time damage"},
    {"object", "global random command - - timer get drop give wear - remove - load - cast leave - "
               "consume time"},
    {"room", "global random command speech - reset enter drop - - - - - - - cast leave door login "
             "time"},
};

bool read_trigger(Scanner *scanner, CircleRecord *record)
{
    Trigger *trigger = (Trigger *)record;
    if (!scan_text(scanner, &record->name))
        return false;
    Fields fields = fields_of(scan_in_record(scanner));
    if (fields.count < 2 || !field_number(fields.at[0], &trigger->owner) || trigger->owner < 0 ||
        trigger->owner >= (int)COUNT(owners) || !field_number(fields.at[2], &trigger->number))
        return scan_fail(scanner, "0, 1 or 2, the trigger's types and a number");
    return scan_flags(scanner, fields.at + 1, 1, &record->flags) &&
           scan_text(scanner, &trigger->argument) && scan_text(scanner, &trigger->script);
}

bool runs_triggers(const CircleRecord *record)
{
    return record->triggers.count || record->gains_triggers;
}

/* Of two with one name, the later has it. */
void put_variables(Writer *writer, const Variables *variables)
{
    Map taken = {0};
    Buffer name = {0};
    put_open(writer, "trigger_variables", INLINE_MAP);
    for (uint32_t i = variables->count; i--;) {
        const Reset *reset = variables->items[i];
        prose_words(&name, reset->variable, "");
        if (!name.length || map_get(&taken, text_hash(name.data)))
            continue;
        map_put(&taken, text_hash(name.data), &taken);
        char context[16];
        snprintf(context, sizeof context, "%d", reset->arguments[1]);
        put_open(writer, name.data, INLINE_MAP);
        put_line(writer, context, reset->value);
        put_close(writer);
    }
    put_close(writer);
    buffer_free(&name);
    map_free(&taken);
}

static void add_heading(Buffer *out, const Trigger *trigger, const char *markers)
{
    Buffer line = {0};
    prose_line(&line, trigger->record.name, markers);
    buffer_printf(out, "%s#%d %s\n%s:", out->length ? "\n" : "", trigger->record.vnum,
                  buffer_text(&line), owners[trigger->owner].name);
    for (uint64_t bits = trigger->record.flags; bits; bits &= bits - 1) {
        Label type = word_at(owners[trigger->owner].types, __builtin_ctzll(bits));
        if (*type.text != '-' && !strstr(type.text, "unknown"))
            buffer_printf(out, " %s", type.text);
    }
    buffer_printf(out, "\nnumber: %d\n", trigger->number);
    prose_line(&line, trigger->argument, "");
    if (line.length)
        buffer_printf(out, "argument: %s\n", line.data);
    buffer_free(&line);
}

/* Every line is indented, so that none can be taken for a heading. */
static void add_script(Buffer *out, const char *script, const char *markers)
{
    Buffer styled = {0}, markup = {0};
    char *copy = memory_string(script);
    for (char *rest = copy; rest && *rest;) {
        const char *line = strsep(&rest, "\n");
        buffer_truncate(&styled, 0);
        buffer_truncate(&markup, 0);
        colours_convert(&styled, line, markers);
        styled_to_markup(&markup, buffer_text(&styled));
        while (markup.length && markup.data[markup.length - 1] == ' ')
            buffer_truncate(&markup, markup.length - 1);
        buffer_printf(out, "%s%s\n", markup.length ? "  " : "", buffer_text(&markup));
    }
    free(copy);
    buffer_free(&styled);
    buffer_free(&markup);
}

static int by_vnum(const void *left, const void *right)
{
    const CircleRecord *a = *(CircleRecord *const *)left, *b = *(CircleRecord *const *)right;
    return (a->vnum > b->vnum) - (a->vnum < b->vnum);
}

void write_triggers(Circle *circle, WorldFiles *files)
{
    Records *records = &circle->records[PART_TRIGGERS];
    if (records->count)
        qsort(records->items, records->count, sizeof(CircleRecord *), by_vnum);
    EACH (record, *records) {
        int file = (*record)->vnum / TRIGGERS_IN_A_FILE;
        if (record == records->items || file != record[-1]->vnum / TRIGGERS_IN_A_FILE)
            ARRAY_PUSH(*files) = (WorldFile){memory_printf("triggers/%d.trg", file)};
        Buffer *out = &files->items[files->count - 1].text;
        add_heading(out, (const Trigger *)*record, circle->colour_markers);
        add_script(out, ((const Trigger *)*record)->script, circle->colour_markers);
    }
}
