/* gump.c - `mudlark gump`: libgump on files. */
#include "cli.h"

#include <errno.h>
#include <gump.h>

enum { MAX_FILE_BYTES = 16 << 20 };

typedef struct {
    GumpProfile profile;
    bool compress;
    Gump *gumps[2];
    GumpPacket packet;
    GumpBuffer out;
    GumpError error;
} Invocation;

static bool run_show(Invocation *invocation)
{
    return gump_print(invocation->gumps[0], &invocation->out, &invocation->error);
}

static bool run_encode(Invocation *invocation)
{
    return gump_encode(invocation->gumps[0], invocation->compress, &invocation->out,
                       &invocation->error);
}

static bool run_decode(Invocation *invocation)
{
    return gump_print_packet(&invocation->packet, &invocation->out, &invocation->error);
}

static bool run_diff(Invocation *invocation)
{
    GumpDiff diff = gump_diff(invocation->gumps[0], invocation->gumps[1], invocation->profile,
                              invocation->compress, &invocation->out, &invocation->error);
    if (diff == GUMP_DIFF_FAILED || diff == GUMP_DIFF_SAME)
        return diff == GUMP_DIFF_SAME;
    GumpBuffer whole = {0};
    bool fits = gump_encode(invocation->gumps[1], invocation->compress, &whole, &invocation->error);
    bool resend = diff == GUMP_DIFF_RESEND || (fits && whole.size < invocation->out.size);
    gump_buffer_free(resend ? &invocation->out : &whole);
    if (resend)
        invocation->out = whole;
    return fits || !resend;
}

static bool run_apply(Invocation *invocation)
{
    if (invocation->packet.type == GUMP_PACKET_OPEN)
        return run_decode(invocation);
    if (invocation->packet.type == GUMP_PACKET_UPDATE)
        return gump_apply(invocation->gumps[0], &invocation->packet.update, &invocation->error) &&
               run_show(invocation);
    if (invocation->packet.type == GUMP_PACKET_NONE)
        return run_show(invocation);
    invocation->error = (GumpError){"the packet neither opens nor updates a gump"};
    return false;
}

typedef struct {
    const char *name;
    bool (*run)(Invocation *invocation);
    const char *files;   /* g: a gump; p: a packet; e: a packet or an empty file */
    const char *options; /* the letters of those that it takes */
} Action;

static const Action actions[] = {
    {"show", run_show, "g", ""},     {"encode", run_encode, "g", "c"},
    {"decode", run_decode, "p", ""}, {"diff", run_diff, "gg", "cp"},
    {"apply", run_apply, "ge", ""},
};

static bool load(Invocation *invocation, const char *path, char type, Gump **gump)
{
    Buffer file = {0};
    bool ok = buffer_read_file(&file, path, MAX_FILE_BYTES);
    if (!ok)
        snprintf(invocation->error.message, sizeof invocation->error.message, "%s",
                 errno == EFBIG ? "the file is larger than 16 MiB" : strerror(errno));
    else if (type == 'g')
        ok = (*gump = gump_parse(file.data, file.length, &invocation->error)) != NULL;
    else if (type == 'p' || file.length)
        ok = gump_decode(file.data, file.length, &invocation->packet, &invocation->error);
    buffer_free(&file);
    return ok;
}

static int run(const Action *action, Invocation *invocation, char **paths)
{
    size_t count = strlen(action->files);
    for (size_t i = 0; i < count; i++)
        if (!load(invocation, paths[i], action->files[i], &invocation->gumps[i]))
            return cli_fail("%s: %s", paths[i], invocation->error.message);
    if (!action->run(invocation))
        return cli_fail("%s: %s", paths[count - 1], invocation->error.message);
    if ((invocation->out.size && !fwrite(invocation->out.data, invocation->out.size, 1, stdout)) ||
        fflush(stdout))
        return cli_fail("cannot write the output: %s", strerror(errno));
    return EXIT_SUCCESS;
}

int cli_gump(int argc, char **argv)
{
    static const struct option options[] = {
        {"compress", no_argument, NULL, 'c'}, {"profile", required_argument, NULL, 'p'}, {0}};
    Invocation invocation = {.profile = GUMP_PROFILE_ORION};
    const char *profile = NULL;
    for (int option; (option = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (option == 'c')
            invocation.compress = true;
        else if (option == 'p')
            profile = optarg;
        else
            return cli_bad_option(argv, option);
    }
    if (profile && !strcmp(profile, "full"))
        invocation.profile = GUMP_PROFILE_FULL;
    else if (profile && strcmp(profile, "orion"))
        return cli_misuse("gump", "unknown profile \"%s\"; use orion or full", profile);

    const Action *action = NULL;
    for (size_t i = 0; optind < argc && i < COUNT(actions); i++)
        if (!strcmp(actions[i].name, argv[optind]))
            action = &actions[i];
    if (!action)
        return cli_misuse("gump", "expected show, encode, decode, diff or apply");
    if ((invocation.compress && !strchr(action->options, 'c')) ||
        (profile && !strchr(action->options, 'p')))
        return cli_misuse("gump", "%s does not take --%s", action->name,
                          profile ? "profile" : "compress");
    if (argc - optind - 1 != (int)strlen(action->files))
        return cli_misuse("gump", "%s takes %s", action->name,
                          action->files[1] ? "two files" : "one file");

    int status = run(action, &invocation, argv + optind + 1);
    gump_free(invocation.gumps[0]);
    gump_free(invocation.gumps[1]);
    gump_packet_free(&invocation.packet);
    gump_buffer_free(&invocation.out);
    return status;
}
