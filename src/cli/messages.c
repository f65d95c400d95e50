/* messages.c - mudlark messages: prints the default messages. */
#include "cli.h"

#include "content/messages.h"

int cli_messages(int argc, char **argv)
{
    if (argc > 1)
        return cli_misuse("messages", "unexpected \"%s\"", argv[1]);
    Buffer text = {0};
    messages_write_defaults(&text);
    return cli_print(&text);
}
