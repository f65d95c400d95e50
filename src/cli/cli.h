/* cli.h - the subcommands. Each gets its own name as argv[0], and returns the exit status. */
#pragma once
#include "base/diagnostics.h"
#include "world/world.h"

#include <getopt.h>
#include <sys/stat.h>

enum { EXIT_USAGE = 2 };

/* Prints "mudlark: MESSAGE" on standard error. Returns EXIT_FAILURE. */
__attribute__((format(printf, 1, 2))) int cli_fail(const char *format, ...);

/* Prints the message, then how the subcommand is used. Returns EXIT_USAGE. */
__attribute__((format(printf, 2, 3))) int cli_misuse(const char *subcommand, const char *format,
                                                     ...);

/* For when getopt_long, given an option string that starts with ':', returns '?' or ':'. */
int cli_bad_option(char **argv, int option);

/* For a subcommand whose only option is --data, or that has none if `data` is NULL. False, having
 * said why, if another is given. */
bool cli_read_options(int argc, char **argv, const char **data);

/* Writes the text to standard output, and frees it. Returns the exit status. */
int cli_print(Buffer *text);

/* Prints them on standard output, and then their count. */
void cli_print_faults(const Diagnostics *diags);

/* Makes the folders above a file. Returns 0, or the length of the path of the one that failed. */
int cli_make_folders(char *path, mode_t mode);

/* What --data says, or else world.db in FOLDER.state if that exists, or else in FOLDER. The caller
 * frees it. */
char *cli_state_path(const char *folder, const char *data);

/* Loads a world's state as it stands, even while it is served. Having none is no fault, unless
 * --data named it. */
bool cli_read_state(const char *folder, const char *data, World *world, Diagnostics *diags);

/* What `party` does once it has its options. */
struct ServerOptions;
int cli_run_party(struct ServerOptions *chosen);

int cli_map(int argc, char **argv);
int cli_serve(int argc, char **argv);
int cli_party(int argc, char **argv);
int cli_test(int argc, char **argv);
int cli_account(int argc, char **argv);
int cli_dialog(int argc, char **argv);
int cli_gump(int argc, char **argv);
int cli_check(int argc, char **argv);
int cli_backup(int argc, char **argv);
int cli_restore(int argc, char **argv);
int cli_reset(int argc, char **argv);
int cli_new(int argc, char **argv);
int cli_import(int argc, char **argv);
