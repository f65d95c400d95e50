/* The reference page and the editors' annotations are made from the bindings' records. */
#include "lab.h"
#include "reference.h"

/* Adds a line for each part of a list that "; " separates. */
static void each_part(Buffer *out, const char *list, const char *prefix)
{
    for (int length; list && *list; list += length + strspn(list + length, "; ")) {
        length = (int)strcspn(list, ";");
        buffer_printf(out, "%s%.*s\n", prefix, length, list);
    }
}

static void add_call(Buffer *out, const Library *library, const Binding *binding, bool with_types)
{
    bool is_method = !strcmp(library->name, "Entity");
    buffer_printf(out, "%s%c%s(", library->name, is_method ? ':' : '.', binding->name);
    for (const char *at = binding->parameters; *at;) {
        int name = (int)strcspn(at, " "), whole = (int)strcspn(at, ";");
        if (with_types)
            buffer_printf(out, "%.*s:%.*s", name, at, whole - name, at + name);
        else
            buffer_add(out, at, strcspn(at, "? "));
        at += whole + strspn(at + whole, "; ");
        buffer_add_text(out, *at ? ", " : "");
    }
    buffer_add_byte(out, ')');
}

static void write_annotations(Buffer *out, const Script *script)
{
    buffer_add_text(out, "\n---@class Entity\n");
    for (const Property *property = script_properties; property->name; property++)
        buffer_printf(out, "---@field %s %s %s%s\n", property->name, property->type,
                      property->about, property->is_assignable ? " (assignable)" : "");
    buffer_add_text(out, "local Entity = {}\n");
    const Library *library;
    for (size_t i = 0; (library = script_library(script, i)); i++) {
        char *declaration = memory_printf("%s = {}\n", library->name);
        if (!strstr(out->data, declaration))
            buffer_printf(out, "\n%s", declaration);
        free(declaration);
        for (const Binding *binding = library->bindings; binding->name; binding++) {
            buffer_printf(out, "\n---%s\n", binding->about);
            each_part(out, binding->parameters, "---@param ");
            each_part(out, binding->returns, "---@return ");
            buffer_add_text(out, "function ");
            add_call(out, library, binding, false);
            buffer_add_text(out, " end\n");
        }
    }
}

static void write_page(Buffer *out, const Script *script)
{
    buffer_add_text(out,
                    "\n## Entity: fields\n\n| Field | Type | Meaning |\n| --- | --- | --- |\n");
    for (const Property *property = script_properties; property->name; property++)
        buffer_printf(out, "| `%s` | `%s` | %s%s |\n", property->name, property->type,
                      property->about, property->is_assignable ? " (assignable)" : "");
    const Library *library;
    for (size_t i = 0; (library = script_library(script, i)); i++) {
        buffer_printf(out, "\n## %s: %s\n", library->name, library->heading);
        for (const Binding *binding = library->bindings; binding->name; binding++) {
            buffer_add_text(out, "\n**`");
            add_call(out, library, binding, true);
            buffer_add_text(out, "`**");
            if (binding->returns)
                buffer_printf(out, " → `%s`", binding->returns);
            buffer_printf(out, "\\\n%s%s\n", binding->about,
                          binding->works_at_load ? " Works at load." : "");
        }
    }
}

static void check_file(const char *path, void (*write)(Buffer *out, const Script *script))
{
    Buffer rest = {0};
    Engine *engine = engine_new(lab_source(NULL), stage_host(), 0);
    write(&rest, engine->script);
    engine_free(engine);
    check_reference(path, "The rest is made from the bindings' records", rest.data);
    buffer_free(&rest);
}

TEST(the_reference_page_is_up_to_date)
{
    check_file("docs/scripters/script-api.md", write_page);
}

TEST(the_annotations_are_up_to_date)
{
    check_file("stock/editor/mudlark.lua", write_annotations);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_page_is_up_to_date),
        cmocka_unit_test(the_annotations_are_up_to_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
