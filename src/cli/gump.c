/* gump.c - `mudlark gump`: libgump on files. */
#include "cli.h"

#include "base/buffer.h"

#include <errno.h>
#include <getopt.h>
#include <gump.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_FILE_BYTES = 16 << 20 };

typedef struct {
    GumpProfile profile;
    bool compress;
    Gump *gumps[2];
    GumpPacket packet;
    GumpBuffer out;
    GumpError error;
} Job;

static bool run_show(Job *job)
{
    return gump_print(job->gumps[0], &job->out, &job->error);
}

static bool run_encode(Job *job)
{
    return gump_encode(job->gumps[0], job->compress, &job->out, &job->error);
}

static bool run_decode(Job *job)
{
    return gump_print_packet(&job->packet, &job->out, &job->error);
}

static bool run_diff(Job *job)
{
    GumpDiff diff = gump_diff(job->gumps[0], job->gumps[1], job->profile, job->compress, &job->out,
                              &job->error);
    if (diff == GUMP_DIFF_FAILED || diff == GUMP_DIFF_SAME)
        return diff == GUMP_DIFF_SAME;
    GumpBuffer whole = {0};
    bool fits = gump_encode(job->gumps[1], job->compress, &whole, &job->error);
    bool resend = diff == GUMP_DIFF_RESEND || (fits && whole.size < job->out.size);
    gump_buffer_free(resend ? &job->out : &whole);
    if (resend)
        job->out = whole;
    return fits || !resend;
}

static bool run_apply(Job *job)
{
    if (job->packet.type == GUMP_PACKET_OPEN)
        return run_decode(job);
    if (job->packet.type == GUMP_PACKET_UPDATE)
        return gump_apply(job->gumps[0], &job->packet.update, &job->error) && run_show(job);
    if (job->packet.type == GUMP_PACKET_NONE)
        return run_show(job);
    job->error = (GumpError){"the packet neither opens nor updates a gump"};
    return false;
}

typedef struct {
    const char *name;
    bool (*run)(Job *job);
    const char *files;   /* g: a gump; p: a packet; e: a packet or an empty file */
    const char *options; /* the letters of those that it takes */
} Action;

static const Action actions[] = {
    {"show", run_show, "g", ""},     {"encode", run_encode, "g", "c"},
    {"decode", run_decode, "p", ""}, {"diff", run_diff, "gg", "cp"},
    {"apply", run_apply, "ge", ""},
};

static bool load(Job *job, const char *path, char type, Gump **gump)
{
    Buffer file = {0};
    bool ok = buffer_read_file(&file, path, MAX_FILE_BYTES);
    if (!ok)
        snprintf(job->error.message, sizeof job->error.message, "%s",
                 errno == EFBIG ? "the file is larger than 16 MiB" : strerror(errno));
    else if (type == 'g')
        ok = (*gump = gump_parse(file.data, file.length, &job->error)) != NULL;
    else if (type == 'p' || file.length)
        ok = gump_decode(file.data, file.length, &job->packet, &job->error);
    buffer_free(&file);
    return ok;
}

static int run(const Action *action, Job *job, char **paths)
{
    size_t count = strlen(action->files);
    for (size_t i = 0; i < count; i++)
        if (!load(job, paths[i], action->files[i], &job->gumps[i]))
            return cli_fail("%s: %s", paths[i], job->error.message);
    if (!action->run(job))
        return cli_fail("%s: %s", paths[count - 1], job->error.message);
    if ((job->out.size && !fwrite(job->out.data, job->out.size, 1, stdout)) || fflush(stdout))
        return cli_fail("cannot write the output: %s", strerror(errno));
    return EXIT_SUCCESS;
}

int cli_gump(int argc, char **argv)
{
    static const struct option options[] = {
        {"compress", no_argument, NULL, 'c'}, {"profile", required_argument, NULL, 'p'}, {0}};
    Job job = {.profile = GUMP_PROFILE_ORION};
    const char *profile = NULL;
    for (int option; (option = getopt_long(argc, argv, ":", options, NULL)) != -1;) {
        if (option == 'c')
            job.compress = true;
        else if (option == 'p')
            profile = optarg;
        else
            return cli_bad_option(argv, option);
    }
    if (profile && !strcmp(profile, "full"))
        job.profile = GUMP_PROFILE_FULL;
    else if (profile && strcmp(profile, "orion"))
        return cli_misuse("gump", "unknown profile \"%s\"; use orion or full", profile);

    const Action *action = NULL;
    for (size_t i = 0; optind < argc && i < COUNT(actions); i++)
        if (!strcmp(actions[i].name, argv[optind]))
            action = &actions[i];
    if (!action)
        return cli_misuse("gump", "expected show, encode, decode, diff or apply");
    if ((job.compress && !strchr(action->options, 'c')) ||
        (profile && !strchr(action->options, 'p')))
        return cli_misuse("gump", "%s does not take --%s", action->name,
                          profile ? "profile" : "compress");
    if (argc - optind - 1 != (int)strlen(action->files))
        return cli_misuse("gump", "%s takes %s", action->name,
                          action->files[1] ? "two files" : "one file");

    int status = run(action, &job, argv + optind + 1);
    gump_free(job.gumps[0]);
    gump_free(job.gumps[1]);
    gump_packet_free(&job.packet);
    gump_buffer_free(&job.out);
    return status;
}
