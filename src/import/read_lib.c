/* read_lib.c - finds the socials, combat messages, help and pages that lie beside a world. */
#include "scanner.h"

#include "base/disk.h"
#include <errno.h>

/* Returns its text, or NULL. Any of them may be absent. */
static const char *read_text(Circle *circle, const char *path)
{
    Buffer bytes = {0}, text = {0};
    if (buffer_read_file(&bytes, path, CIRCLE_MAX_FILE_BYTES))
        text = circle_decode(circle, path, &bytes);
    else if (errno != ENOENT && errno != ENOTDIR)
        diag_warning(circle->diags, (Where){path}, "it is left out: %s", strerror(errno));
    buffer_free(&bytes);
    return text.data ? circle_keep(circle, buffer_take(&text)) : NULL;
}

static bool add(Circle *circle, LibKind kind, const char *lib, const char *folder, const char *name)
{
    const char *path = circle_keep(circle, memory_printf("%s/%s/%s", lib, folder, name));
    const char *text = read_text(circle, path);
    if (text)
        ARRAY_PUSH(circle->lib) = (LibFile){kind, disk_last_name(path), path, text};
    return text;
}

void circle_read_lib(Circle *circle, const char *world)
{
    static const char *const pages[] = {"greetings", "news",    "motd",    "credits",   "info",
                                        "policies",  "wizlist", "immlist", "background"};
    const char *lib = circle_keep(circle, memory_printf("%s/..", world));
    if (!add(circle, TEXT_SOCIALS, lib, "misc", "socials.new"))
        add(circle, TEXT_SOCIALS, lib, "misc", "socials");
    add(circle, TEXT_BLOWS, lib, "misc", "messages");
    for (size_t i = 0; i < COUNT(pages); i++)
        add(circle, TEXT_PAGE, lib, "text", pages[i]);

    const char *index =
        read_text(circle, circle_keep(circle, memory_printf("%s/text/help/index", lib)));
    char *names = memory_string(index ? index : "");
    for (char *rest = names; rest && *rest != '$';) {
        const char *name = strsep(&rest, " \t\n");
        if (*name && (strchr(name, '/') || !add(circle, TEXT_HELP, lib, "text/help", name)))
            diag_warning(circle->diags, (Where){lib}, "the help file \"%.60s\" is left out", name);
    }
    free(names);
}
