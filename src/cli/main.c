/* main.c - picks the subcommand. */
#include "cli.h"

#include "base/builtin.h"
#include "base/text.h"
#include "content/kits.h"
#include "content/messages.h"

#include <errno.h>
#include <unistd.h>

static int cli_messages(int argc, char **argv)
{
    if (argc > 1)
        return cli_misuse("messages", "unexpected \"%s\"", argv[1]);
    Buffer text = {0};
    messages_write_defaults(&text);
    return cli_print(&text);
}

/* A file is named by its whole path, or by the one inside its kit. */
static int cli_stock(int argc, char **argv)
{
    if (argc > 2)
        return cli_misuse("stock", "unexpected \"%s\"", argv[2]);
    Buffer text = {0};
    for (const BuiltinFile *file = builtin_files; file->path; file++) {
        const char *inside =
            text_starts_with(file->path, STOCK) ? strchr(file->path + strlen(STOCK), '/') : NULL;
        if (inside && argc == 1)
            buffer_printf(&text, "%s\n", file->path);
        if (!inside || argc == 1 || (strcmp(file->path, argv[1]) && strcmp(inside + 1, argv[1])))
            continue;
        if (text.length) {
            buffer_free(&text);
            return cli_fail("several kits have %s; give its whole path, such as %s", argv[1],
                            file->path);
        }
        buffer_add(&text, file->data, file->size);
    }
    return text.length ? cli_print(&text)
                       : cli_fail("stock has no %s; \"mudlark stock\" lists its files", argv[1]);
}

static int cli_version(int argc, char **argv)
{
    if (argc > 1)
        return cli_misuse("version", "unexpected \"%s\"", argv[1]);
    puts("mudlark " MUDLARK_VERSION);
    return EXIT_SUCCESS;
}

typedef struct {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
    const char *usage; /* a line for each form, without "mudlark NAME" */
} Subcommand;

static const Subcommand subcommands[] = {
    {"dialog", cli_dialog, "Check, play or draw one dialog file",
     "check FILE...\n"
     "play FILE [--flag NAME] [--item ID[=N]] [--standing N] [--set ATTRIBUTE=VALUE] [--view KEY]\n"
     "graph FILE\n"
     "schema"},
    {"gump", cli_gump, "Print, encode, decode, diff and patch Ultima Online gumps",
     "show FILE.gump\n"
     "encode [--compress] FILE.gump\n"
     "decode PACKET.bin\n"
     "diff [--profile orion|full] [--compress] OLD.gump NEW.gump\n"
     "apply OLD.gump PACKET.bin"},
    {"new", cli_new, "Write a small world to start from", "DIR"},
    {"import", cli_import, "Turn a CircleMUD or tbaMUD world into one of ours",
     "circle SOURCE DIR [--encoding NAME] [--keep-going]"},
    {"messages", cli_messages, "Print the default messages, to change or translate", ""},
    {"stock", cli_stock, "List the files of the stock rules, or print one", "[FILE]"},
    {"check", cli_check, "Report every fault in a world's files", "[DIR] [--data FILE]"},
    {"map", cli_map, "Draw a region as SVG, on standard output", "DIR [REGION] [--data FILE]"},
    {"serve", cli_serve, "Serve a world",
     "[DIR] [--data FILE] [--listen ADDRESS] [--telnet PORT] [--web PORT] [--watch] "
     "[--set KEY=VALUE]..."},
    {"party", cli_party, "Run the party game alone, for the local network",
     "[--web PORT] [--listen ADDRESS] [--data FILE] [--set KEY=VALUE]..."},
    {"test", cli_test, "Play a world's stories, in tests/",
     "[DIR] [STORY]... [--seeds N | --seed N]"},
    {"account", cli_account, "Make or change an account while the server is stopped, or export one",
     "DIR add NAME [--level LEVEL] [--data FILE]    (password on standard input)\n"
     "DIR set NAME [--level LEVEL] [--password] [--data FILE]\n"
     "DIR export NAME [--data FILE]"},
    {"backup", cli_backup, "Copy a world's state to one file, even while it runs",
     "DIR FILE [--data FILE]"},
    {"restore", cli_restore, "Put a backup in place of a world's state", "DIR FILE [--data FILE]"},
    {"reset", cli_reset, "Set a world's state aside, and start it afresh", "DIR [--data FILE]"},
    {"version", cli_version, "Print the version", ""},
};

static const Subcommand *find(const char *name)
{
    for (size_t i = 0; i < COUNT(subcommands); i++)
        if (!strcmp(subcommands[i].name, name))
            return &subcommands[i];
    return NULL;
}

static void print_usage(FILE *out, const Subcommand *subcommand)
{
    const char *form = subcommand->usage;
    for (const char *label = "Usage:"; form; label = "      ") {
        const char *end = strchrnul(form, '\n');
        fprintf(out, "%s mudlark %s %.*s\n", label, subcommand->name, (int)(end - form), form);
        form = *end ? end + 1 : NULL;
    }
}

static void print_overview(FILE *out)
{
    fputs("Mudlark serves shared online worlds.\n\nUsage: mudlark COMMAND [--help]\n\n", out);
    for (size_t i = 0; i < COUNT(subcommands); i++)
        fprintf(out, "  %-10s %s\n", subcommands[i].name, subcommands[i].summary);
}

static void complain(const char *format, va_list arguments)
{
    Buffer message = {0}, clean = {0};
    buffer_vprintf(&message, format, arguments);
    text_clean(&clean, message.data, message.length);
    fprintf(stderr, "mudlark: %s\n", buffer_text(&clean));
    buffer_free(&message);
    buffer_free(&clean);
}

int cli_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    return EXIT_FAILURE;
}

int cli_print(Buffer *text)
{
    bool is_written = fputs(buffer_text(text), stdout) != EOF && !fflush(stdout);
    int status = is_written ? EXIT_SUCCESS : cli_fail("cannot write: %s", strerror(errno));
    buffer_free(text);
    return status;
}

int cli_misuse(const char *subcommand, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    complain(format, arguments);
    va_end(arguments);
    print_usage(stderr, find(subcommand));
    return EXIT_USAGE;
}

int cli_bad_option(char **argv, int option)
{
    if (option == ':')
        return cli_misuse(argv[0], "%s needs a value", argv[optind - 1]);
    if (optopt && !text_starts_with(argv[optind - 1], "--"))
        return cli_misuse(argv[0], "unknown option -%c", optopt);
    return cli_misuse(argv[0], "unknown option %s", argv[optind - 1]);
}

bool cli_read_options(int argc, char **argv, const char **data)
{
    const struct option options[] = {{data ? "data" : NULL, required_argument, NULL, 'd'}, {0}};
    int option;
    while ((option = getopt_long(argc, argv, ":", options, NULL)) == 'd' && data)
        *data = optarg;
    if (option != -1)
        cli_bad_option(argv, option);
    return option == -1;
}

int cli_make_folders(char *path, mode_t mode)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        bool is_there = !mkdir(path, mode) || errno == EEXIST;
        *slash = '/';
        if (!is_there)
            return (int)(slash - path);
    }
    return 0;
}

/* NULL unless there is a FOLDER.state. */
static char *state_beside(const char *folder)
{
    int length = (int)strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    char *beside = memory_printf("%.*s.state/", length, folder);
    char *path = access(beside, F_OK) ? NULL : memory_printf("%sworld.db", beside);
    free(beside);
    return path;
}

char *cli_state_path(const char *folder, const char *data)
{
    if (data)
        return memory_string(data);
    /* The name as given comes first, since it may be a link to the latest of several deploys. */
    char *path = state_beside(folder), *resolved = realpath(folder, NULL);
    if (!path && resolved)
        path = state_beside(resolved);
    free(resolved);
    return path ? path : memory_printf("%s/world.db", folder);
}

static bool asks_for_help(const char *word)
{
    return !strcmp(word, "--help") || !strcmp(word, "-h");
}

int main(int argc, char **argv)
{
    if (argc < 2 || asks_for_help(argv[1]) || !strcmp(argv[1], "help")) {
        print_overview(argc < 2 ? stderr : stdout);
        return argc < 2 ? EXIT_USAGE : EXIT_SUCCESS;
    }
    const Subcommand *subcommand = find(strcmp(argv[1], "--version") ? argv[1] : "version");
    if (!subcommand) {
        Nearest nearest = {argv[1]};
        for (size_t i = 0; i < COUNT(subcommands); i++)
            nearest_offer(&nearest, subcommands[i].name);
        cli_fail("unknown command \"%s\"; try \"mudlark %s\"", argv[1],
                 nearest.best ? nearest.best : "--help");
        return EXIT_USAGE;
    }
    for (int i = 2; i < argc; i++) {
        if (asks_for_help(argv[i])) {
            printf("%s.\n\n", subcommand->summary);
            print_usage(stdout, subcommand);
            return EXIT_SUCCESS;
        }
    }
    return subcommand->run(argc - 1, argv + 1);
}
