/* files.c - listing and reading files and their earlier versions, off the loop. */
#include "files.h"

#include "content/decode.h"
#include "olc/export.h"
#include "olc/save.h"

Folder files_folder(const StudioCall *call)
{
    const char *key = call->game->settings->private_key;
    return (Folder){memory_string(content_folder(call->game->content)),
                    key ? memory_string(key) : NULL};
}

void files_list_built(Game *game, Strings *files)
{
    BuiltFiles built = {0};
    export_files(game->world, NULL, &built);
    EACH (file, built) {
        ARRAY_PUSH(*files) = file->path;
        ARRAY_PUSH(*files) = file->text;
    }
    ARRAY_FREE(built);
}

void files_put_source(Buffer *out, const char *name, const char *text)
{
    json_put_name(out, name);
    json_put_styled(out, text);
}

bool files_decode(Folder *folder, const char *path, Buffer *bytes)
{
    Diagnostics diags = {0};
    bool ok = decode_text(bytes, path, &diags);
    if (!ok)
        buffer_printf(&folder->problem, "%.*s.", (int)diags.text.length - 1, diags.text.data);
    diag_free(&diags);
    return ok;
}

/* Only a job touches the call's answer until it has finished. */
typedef struct {
    Job job;
    StudioCall *call;
    Folder folder;
    const char *path, *earlier; /* lent by the call */
    Strings present, remembered;
    bool is_missing;
} Reading;

static void put_names(Reading *reading, const char *name, const Strings *names, bool are_paths)
{
    Buffer *out = &reading->call->out;
    studio_open(out, name, '[');
    EACH (each, *names) {
        if (are_paths && !rights_allow_file(reading->call, *each))
            continue;
        json_put_element(out);
        json_put_plain(out, *each);
    }
    buffer_add_byte(out, ']');
}

static bool answer(Reading *reading)
{
    StudioCall *call = reading->call;
    if (reading->job.cancelled)
        return studio_refuse(call, 503, "The server is stopping.");
    if (!studio_admits(call) || (reading->path && !rights_allow_file(call, reading->path)))
        return false;
    if (reading->folder.problem.length)
        return studio_refuse(call, 422, "%s", reading->folder.problem.data);
    if (reading->is_missing)
        return studio_refuse(call, 404, "There is no file %s.", reading->path);
    if (!reading->path) {
        put_names(reading, "files", &reading->present, true);
        put_names(reading, "remembered", &reading->remembered, true);
        call->status = 0;
    }
    return true;
}

static void finish(Game *game, Job *job)
{
    (void)game;
    Reading *reading = (Reading *)job;
    studio_finish(reading->call, answer(reading));
    folder_free(&reading->folder);
    strings_free(&reading->present);
    strings_free(&reading->remembered);
    free(reading);
}

static bool start(StudioCall *call, void (*run)(Job *job), const char *path)
{
    Reading *reading = NEW(Reading);
    *reading =
        (Reading){{run, finish}, call, files_folder(call), path, studio_text(call, "earlier")};
    studio_defer(call);
    call->game->host.start_job(call->game->host.context, &reading->job);
    return true;
}

static bool start_on_file(StudioCall *call, void (*run)(Job *job))
{
    const char *path = studio_required(call, "path");
    return path && rights_allow_file(call, path) && start(call, run, path);
}

static void list_folder(Job *job)
{
    Reading *reading = (Reading *)job;
    folder_list(&reading->folder, &reading->present, &reading->remembered);
}

static void read_text(Job *job)
{
    Reading *reading = (Reading *)job;
    Folder *folder = &reading->folder;
    Buffer bytes = {0}, *out = &reading->call->out;
    char version[VERSION_SIZE] = "";
    bool is_read = reading->earlier
                       ? folder_read_earlier(folder, reading->path, reading->earlier, &bytes)
                       : folder_read(folder, reading->path, &bytes, version);
    reading->is_missing = !reading->earlier && !*version;
    if (is_read && files_decode(folder, reading->path, &bytes)) {
        files_put_source(out, "text", bytes.data);
        studio_put_text(out, "version", version);
        studio_put_boolean(out, "isReadOnly", rights_is_built(reading->path));
    }
    buffer_free(&bytes);
}

static void list_earlier(Job *job)
{
    Reading *reading = (Reading *)job;
    folder_list_earlier(&reading->folder, reading->path, &reading->remembered);
    put_names(reading, "earlier", &reading->remembered, false);
}

static bool run_list(StudioCall *call)
{
    return start(call, list_folder, NULL);
}

static bool run_read(StudioCall *call)
{
    return start_on_file(call, read_text);
}

static bool run_history(StudioCall *call)
{
    return start_on_file(call, list_earlier);
}

static void built_written(void *call, const char *problem)
{
    studio_finish(
        call,
        !problem || studio_refuse(call, 422, "What was built cannot be written: %.1000s", problem));
}

static bool run_write_built(StudioCall *call)
{
    if (!saver_save_and_load(building_saver(call->game), built_written, call))
        return studio_refuse(call, 429, "Building is being written. Try again in a moment.");
    studio_defer(call);
    return true;
}

const StudioRequest file_requests[] = {
    {"write_built", run_write_built, LEVEL_BUILDER, .is_unconfined = true},
    {"file_list", run_list, LEVEL_BUILDER},
    {"file_read", run_read, LEVEL_BUILDER},
    {"file_history", run_history, LEVEL_BUILDER},
    {0},
};
