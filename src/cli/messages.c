/* messages.c - mudlark messages: prints the default messages. */
#include "cli.h"

#include "content/messages.h"

#include <errno.h>
#include <stdio.h>

int cli_messages(int argc, char **argv)
{
    if (argc > 1)
        return cli_misuse("messages", "unexpected \"%s\"", argv[1]);
    Buffer text = {0};
    messages_write_defaults(&text);
    bool is_written = fputs(buffer_text(&text), stdout) != EOF && !fflush(stdout);
    buffer_free(&text);
    return is_written ? EXIT_SUCCESS : cli_fail("cannot write: %s", strerror(errno));
}
