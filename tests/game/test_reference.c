#include "docks.h"
#include "reference.h"

#include "base/styled.h"

static void add_cell(Buffer *out, const char *styled)
{
    Buffer plain = {0};
    styled_plain(&plain, styled);
    for (const char *at = buffer_text(&plain); *at; at++)
        buffer_printf(out, *at == '|' ? "\\%c" : "%c", *at == '\n' ? ' ' : *at);
    buffer_free(&plain);
}

static void add_row(Buffer *out, const Command *command)
{
    Buffer usage = {0};
    command_usage(&usage, command);
    buffer_add_text(out, "| `");
    add_cell(out, usage.data);
    buffer_printf(out, "`%s | ", command->in_full ? " \\*" : "");
    add_cell(out, command_help(game, command));
    if (command->aliases)
        buffer_printf(out, " Also: `%s`", command->aliases);
    buffer_add_text(out, " |\n");
    buffer_free(&usage);
}

static int compare_usage(const void *left, const void *right)
{
    Buffer a = {0}, b = {0};
    command_usage(&a, *(const Command *const *)left);
    command_usage(&b, *(const Command *const *)right);
    int order = strcmp(a.data, b.data);
    buffer_free(&a);
    buffer_free(&b);
    return order;
}

TEST(the_reference_page_is_up_to_date)
{
    static const char *const headings[] = {"Players", "Builders", "Moderators", "Admins"};
    CommandList listed = {0};
    EACH (command, game->commands)
        if (!(*command)->unlisted)
            ARRAY_PUSH(listed) = *command;
    if (listed.count)
        qsort(listed.items, listed.count, sizeof *listed.items, compare_usage);

    Buffer page = {0};
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        buffer_printf(&page, "\n## %s\n\n| Command | What it does |\n| --- | --- |\n",
                      headings[level]);
        EACH (command, listed)
            if ((*command)->level == level)
                add_row(&page, *command);
    }
    check_reference("docs/players/commands.md", "The rest is made from the commands' records",
                    page.data);
    buffer_free(&page);
    ARRAY_FREE(listed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {DOCKS_TEST(the_reference_page_is_up_to_date)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
