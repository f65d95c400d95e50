/* The manual's tables of attributes are made from stock's declarations. Each follows a comment that
 * names the scripts or the data files whose declarations it lists. */
#include "lab.h"
#include "reference.h"

#include "base/text.h"
#include "content/schema.h"

#include <glob.h>

#define MARKER "<!-- made from the declarations of "

static const char *text_of(Value record, const char *name)
{
    const char *text = as_text(table_get(record, name));
    return text ? text : "";
}

static void add_value(Buffer *out, Value value)
{
    if (as_text(value))
        buffer_printf(out, "`%s`", as_text(value));
    else if (value.type != VALUE_NIL && value.type != VALUE_TABLE)
        value_print(out, value);
}

static void add_type(Buffer *out, Value record)
{
    Value least = table_get(record, "min"), most = table_get(record, "max");
    Value choices = table_get(record, "choices");
    buffer_add_text(out, choices.type ? "" : text_of(record, "type"));
    EACH (choice, *as_table(choices)) {
        buffer_add_text(out, as_integer(choice->key) > 1 ? ", " : "");
        add_value(out, choice->value);
    }
    buffer_add_text(out, least.type ? " from " : "");
    add_value(out, least);
    buffer_add_text(out, most.type ? " to " : "");
    add_value(out, most);
}

/* A row for it, and one for each of its fields. A field with no meaning is left to the prose. */
static void add_rows(Buffer *out, Value record, const char *outer, const char *on)
{
    char *name = memory_printf("%s%s%s", outer, *outer ? "." : "", text_of(record, "name"));
    buffer_printf(out, "| `%s` |", name);
    if (on)
        buffer_printf(out, " %s |", on);
    buffer_add_byte(out, ' ');
    add_type(out, record);
    buffer_add_text(out, is_true(table_get(record, "required")) ? " | required" : " | ");
    add_value(out, table_get(record, "default"));
    buffer_printf(out, " | %s |\n", text_of(record, "about"));
    EACH (field, *as_table(table_get(record, "fields")))
        if (*text_of(field->value, "about"))
            add_rows(out, field->value, name, on);
    free(name);
}

static bool is_declared_in(Value record, const char *file)
{
    char *path = memory_printf("/%s.lua", file);
    const char *on = text_of(record, "on");
    bool is = text_starts_with(on, "data/") ? !strcmp(on, file)
                                            : text_ends_with(text_of(record, "source"), path);
    free(path);
    return is;
}

/* Returns how many declarations it lists. */
static uint32_t add_table(Buffer *out, Value all, char *files)
{
    bool is_data = text_starts_with(files, "data/");
    bool has_owners = !is_data && strcmp(files, "modules/settings");
    buffer_printf(out, "\n| %s |%s Type | Default | Meaning |\n| --- | --- | --- | --- |%s\n",
                  is_data ? "Key" : "Attribute", has_owners ? " On |" : "",
                  has_owners ? " --- |" : "");
    uint32_t count = 0;
    for (const char *file; (file = strsep(&files, " "));) {
        EACH (pair, *as_table(all)) {
            Value record = pair->value;
            if (!is_declared_in(record, file))
                continue;
            count++;
            const char *logic = text_of(record, "logic");
            char *on =
                memory_printf(*logic ? "%s with `%s`" : "%s%s", text_of(record, "on"), logic);
            if (!is_data)
                add_rows(out, record, "", has_owners ? on : NULL);
            EACH (field, *as_table(is_data ? table_get(record, "fields") : NIL))
                if (count == 1) /* files that share a table are declared alike */
                    add_rows(out, field->value, "", NULL);
            free(on);
        }
    }
    return count;
}

static uint32_t check_page(const char *path, Value all)
{
    Buffer page = {0}, rest = {0};
    assert_true(buffer_read_file(&page, path, 1 << 20));
    uint32_t count = 0;
    bool is_in_table = false;
    char *lines = page.data, *title = strsep(&lines, "\n");
    for (char *line; lines && *lines && (line = strsep(&lines, "\n"));) {
        if (is_in_table && (*line == '|' || (!*line && *lines == '|')))
            continue;
        buffer_printf(&rest, "%s\n", line);
        if ((is_in_table = text_starts_with(line, MARKER))) {
            *strstr(line, " -->") = '\0';
            count += add_table(&rest, all, line + strlen(MARKER));
        }
    }
    if (count)
        check_reference(path, title, rest.data);
    buffer_free(&page);
    buffer_free(&rest);
    return count;
}

TEST(the_manual_has_each_declaration_once_and_up_to_date)
{
    const char *world =
        "start: a/b\nkits: [abilities, bank, boards, calendar, circle, crafting, discord, pets, "
        "specials, vehicles]";
    Stage *stage =
        open_files(FILES("world.yaml", world, "regions/a.yaml", "rooms: {b: {name: B}}"));
    Value all = schema_list_all(content_current(game_of(stage)->content));
    glob_t pages;
    assert_int_equal(glob("docs/{*,*/*}/*.md", GLOB_BRACE, NULL, &pages), 0);
    uint32_t count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++)
        count += check_page(pages.gl_pathv[i], all);
    assert_int_equal(count, as_table(all)->count);
    globfree(&pages);
    value_release(all);
    stage_close(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manual_has_each_declaration_once_and_up_to_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
