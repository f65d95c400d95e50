/* command.h - commands: their records, and running a line. */
#pragma once
#include "game/logic.h"

enum { MAX_COMMAND_ARGUMENTS = 4 };

typedef struct {
    const Command *command;
    Entity *who;
    Entity *granter; /* of a granted command */
    Level level;
    const char *text;                             /* all that follows the verb */
    const char *arguments[MAX_COMMAND_ARGUMENTS]; /* by the syntax; NULL where left out */
    int64_t quantity;                             /* by the syntax; 0 where left out */
    bool is_typed;
    Resumption resumed;
} Call;

/* One record drives the parser, the level check, `help` and the reference page.
 *
 * In `syntax`, which follows the name, a word in capitals is an argument: the rest of the line if
 * it is last, all up to the word that follows it if that is in lower case, else one word or a
 * "quoted phrase". A first THING also takes the further words of a name that is near. [N] is a
 * quantity, or "a" for 1. Brackets make parts optional, and a|b is a choice, which is
 * an argument too. Several commands may share a name: the newest whose syntax fits gets the line.
 */
struct Command {
    const char *name;
    const char *aliases; /* separated by spaces, or NULL */
    const char *syntax;  /* NULL takes any text */
    const char *usage;   /* shown to players; NULL for the name and the syntax */
    const char *help;    /* NULL where the message "help.NAME" has it */
    const char *example;
    Level level;
    bool in_full;    /* may not be cut to a prefix */
    bool typed_only; /* not by a script, a timer or another player */
    bool granted;    /* only for those near or holding something whose `commands` list it */
    bool unlisted;   /* left out of `commands`, and never found by a prefix */
    bool from_file;  /* defined in commands/, so that a world's files may name it */
    bool is_worlds;  /* so `commands_off` leaves it on */
    /* REPLY_REFUSED tells the actor why, and REPLY_FAILED fails the task. */
    Reply (*run)(Game *game, const Call *call);
    void *data;
    const char *help_key; /* in place of "help.NAME", where several commands share a name */
};

/* Between tasks only. The record is lent until it is removed. */
void command_register(Game *game, const Command *command);
void command_unregister(Game *game, const Command *command);

void command_forget_all(Game *game);

/* Registers each of an array that ends in an entry with no name. */
void command_register_all(Game *game, const Command *commands);

/* Runs a line as `who`, within a task. Returns false if it was not understood or was refused,
 * which `who` has then been told. */
bool command_run(Game *game, Entity *who, const char *line, Authority authority);

/* Offers the call to each command of this name, past any wrapper. REPLY_NONE if the caller may use
 * none. */
Reply command_offer(Game *game, const char *name, Call call);

/* For a long job: has the same command run again in a later task, before the player's next line,
 * with `progress` in its call. Takes that over. False unless the caller is the player who began
 * this task; the job must then be finished at once. */
bool command_resume(Game *game, const Call *call, Value progress);

/* Has the player who began this task run a line in a later one, at player level, before the next
 * that they type. False for anyone else, and within such a later task, so that none goes on for
 * ever. */
bool command_queue(Game *game, Entity *who, const char *line);

/* Those with this folded name or alias, newest first. Lasts until a command is registered. */
const CommandList *command_find(Game *game, const char *word);

/* Appends one listed command of each name that `who` may use and that the prefix could mean. */
void command_complete(Game *game, const char *prefix, Entity *who, Level level, CommandList *found);

/* Whether `who` may use it now. Sets `granter` for a granted one. */
bool command_is_available(Game *game, const Command *command, Entity *who, Level level,
                          Entity **granter);
bool command_is_off(const Game *game, const Command *command);
bool command_is_named(const Command *command, const char *word);
void command_usage(Buffer *out, const Command *command);

/* NULL if it has none. */
const char *command_help(const Game *game, const Command *command);

/* For a command's `run`: raises the event, and gives the reply that goes with its outcome. */
Reply command_raise(Game *game, Event event);

/* The same: sets the refusal from a message, and returns REPLY_REFUSED. */
#define command_refuse(game, key, arguments) (game_refuse(game, key, arguments), REPLY_REFUSED)

typedef enum { SYNTAX_FITS, SYNTAX_MISFITS, SYNTAX_BAD_QUANTITY } SyntaxResult;

/* Whether it is within what syntax_match can take. NULL is. */
bool syntax_is_small(const char *syntax);

/* Fills the call's arguments and quantity by cutting up `text`. A bad quantity is left as the first
 * argument. */
SyntaxResult syntax_match(const char *syntax, char *text, Call *call);
