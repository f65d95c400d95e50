/* dialog.c - mudlark dialog: tools that work on one dialog file, with no world. */
#include "cli.h"

#include "base/log.h"
#include "content/content.h"
#include "story/dialog_play.h"

#include <time.h>

typedef enum { TOOL_CHECK, TOOL_PLAY, TOOL_GRAPH, TOOL_SCHEMA, TOOL_COUNT } Tool;
static const char *const tools[TOOL_COUNT] = {"check", "play", "graph", "schema"};

static int play(const StartOptions *starts, const DialogFile *file, const char *text)
{
    Buffer problem = {0};
    log_set_level(LOG_WARNING);
    DialogPlayResult result =
        dialog_play(starts, file, text, (DialogConsole){stdin, stdout, time(NULL)}, &problem);
    int status = result == DIALOG_PLAYED ? EXIT_SUCCESS : cli_fail("%s", buffer_text(&problem));
    buffer_free(&problem);
    return result == DIALOG_BAD_OPTION ? EXIT_USAGE : status;
}

static int use_file(Tool tool, const char *path, const StartOptions *starts)
{
    Buffer text = {0}, graph = {0};
    Diagnostics diags = {0};
    DialogFile *file = content_read_text(path, &text, &diags)
                           ? dialog_file_read(path, text.data, text.length, &diags)
                           : NULL;
    int status = file ? EXIT_SUCCESS : EXIT_FAILURE;
    if (tool == TOOL_CHECK)
        cli_print_faults(&diags);
    else
        fputs(buffer_text(&diags.text), stderr);
    if (file && tool == TOOL_GRAPH) {
        dialog_file_graph(file, &graph);
        status = cli_print(&graph);
    } else if (file && tool == TOOL_PLAY) {
        status = play(starts, file, text.data);
    }
    dialog_file_free(file);
    diag_free(&diags);
    buffer_free(&text);
    return status;
}

static int read_options(int argc, char **argv, StartOptions *starts)
{
    static const struct option options[] = {
        {"flag", required_argument, NULL, GIVEN_FLAG},
        {"item", required_argument, NULL, GIVEN_ITEM},
        {"standing", required_argument, NULL, GIVEN_STANDING},
        {"set", required_argument, NULL, GIVEN_ATTRIBUTE},
        {"view", required_argument, NULL, GIVEN_VIEW},
        {0},
    };
    for (int option; (option = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (option == '?' || option == ':')
            return cli_bad_option(argv, option);
        ARRAY_PUSH(*starts) = (StartOption){option, optarg};
    }
    return EXIT_SUCCESS;
}

static int use_tool(int count, char **words, const StartOptions *starts)
{
    Tool tool = 0;
    while (count && tool < TOOL_COUNT && strcmp(words[0], tools[tool]))
        tool++;
    if (!count || tool == TOOL_COUNT)
        return cli_misuse("dialog", "expected check, play, graph or schema");
    if (starts->count && tool != TOOL_PLAY)
        return cli_misuse("dialog", "only play has options");
    if (tool != TOOL_SCHEMA && count < 2)
        return cli_misuse("dialog", "%s needs a file", words[0]);
    int most = tool == TOOL_CHECK ? count : tool == TOOL_SCHEMA ? 1 : 2;
    if (count > most)
        return cli_misuse("dialog", "unexpected \"%s\"", words[most]);
    if (tool == TOOL_SCHEMA) {
        Buffer schema = {0};
        dialog_write_schema(&schema);
        return cli_print(&schema);
    }
    int status = EXIT_SUCCESS;
    for (int i = 1; i < count; i++)
        status |= use_file(tool, words[i], starts);
    return status;
}

int cli_dialog(int argc, char **argv)
{
    StartOptions starts = {0};
    int status = read_options(argc, argv, &starts);
    if (status == EXIT_SUCCESS)
        status = use_tool(argc - optind, argv + optind, &starts);
    ARRAY_FREE(starts);
    return status;
}
