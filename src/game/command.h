/* command.h - commands: their records, and running a line. */
#pragma once
#include "game/logic.h"
#include "game/target.h"

enum { MAX_COMMAND_ARGUMENTS = 4 };

struct Call {
    const Command *command;
    Entity *who;
    Entity *granter; /* of a granted command */
    Level level;
    const char *text;                             /* all that follows the verb */
    const char *arguments[MAX_COMMAND_ARGUMENTS]; /* by the syntax; NULL where left out */
    int64_t quantity;                             /* by the syntax; 0 where left out */
    bool is_typed;
    Resumption resumed;
};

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
    bool yields;     /* to namesakes, exits and UnknownCommand; and its prefixes to a world's own */
    bool from_file;  /* defined in commands/, so that a world's files may name it */
    bool is_worlds;  /* so `commands_off` leaves it on */
    /* REPLY_REFUSED tells the actor why, and REPLY_FAILED fails the task. */
    Reply (*run)(Game *game, const Call *call);
    void *data;
    const char *help_key; /* in place of "help.NAME", where several commands share a name */
    /* Separated by spaces, or NULL. "dr" claims that prefix of the name, and each longer one. Where
     * several commands claim a prefix, the shortest claim wins, and then the newest command. */
    const char *short_forms;
    Target targets[MAX_COMMAND_ARGUMENTS]; /* by argument */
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

/* The same for the rest of a line that the player typed, which is then taken as typed. */
void command_queue_typed(Game *game, Entity *who, const char *line, Level level);

/* The length of the first command on a line. A `;` ends one, unless it could be part of free text,
 * such as speech. */
size_t command_length(Game *game, Entity *who, Level level, const char *line);

/* Those with this folded name or alias, newest first. Lasts until a command is registered. */
const CommandList *command_find(Game *game, const char *word);

/* Appends one listed command of each name that `who` may use and that the prefix could mean. */
void command_complete(Game *game, const char *prefix, Entity *who, Level level, CommandList *found);

/* Which of those the prefix means, or NULL if that is in doubt. */
const Command *command_claimant(const CommandList *candidates, const char *prefix);

/* The unlisted command that claims the prefix, the first in the alphabet if several do; or NULL. */
const Command *command_unlisted_claimant(Game *game, const char *prefix, Entity *who, Level level);

/* Whether `who` may use it now. Sets `granter` for a granted one. */
bool command_is_available(Game *game, const Command *command, Entity *who, Level level,
                          Entity **granter);
bool command_is_off(const Game *game, const Command *command);
bool command_is_named(const Command *command, const char *word);
void command_usage(Buffer *out, const Command *command);

/* NULL if it has none. */
const char *command_help(const Game *game, const Command *command);

/* For a command's `run`: runs another line in its place, and frees that. */
Reply command_forward(Game *game, const Call *call, char *line);

/* For a command's `run`: raises the event, and gives the reply that goes with its outcome. */
Reply command_raise(Game *game, Event event);

/* The same: sets the refusal from a message, and returns REPLY_REFUSED. */
#define command_refuse(game, key, arguments) (game_refuse(game, key, arguments), REPLY_REFUSED)

/* The index of the argument that has this name in the syntax, or -1. */
int command_argument(const Command *command, const char *name);

/* The thing that an argument names, as its target says, or among a list if that is not NULL.
 * Refuses if there is none, with the message `none` if that is not NULL, and on a costly tie. */
Entity *command_choose(Game *game, const Call *call, int argument, const EntityList *among,
                       const char *none);

/* For a syntax such as "ITEM [in] BOX": the call's text with the word that was left out put in, as
 * the names near tell. NULL if there is no need. */
char *command_join_names(Game *game, const Call *call);

/* Whether any of its text is not the name of a thing. */
bool command_takes_prose(const Command *command);

typedef struct {
    const Command *command;
    char *label;   /* "look in" */
    char *line;    /* to type: "look in #x2000000000000a1" */
    bool is_whole; /* false if the line has a word in capitals, which the player must fill in */
} Verb;

typedef ARRAY(Verb) VerbList;

/* What `who` can do to a thing that is in sight and reach, oldest command first. Within a task. */
VerbList command_verbs(Game *game, Entity *who, Level level, Entity *thing);
void command_verbs_free(VerbList *verbs);

typedef enum { SYNTAX_FITS, SYNTAX_MISFITS, SYNTAX_BAD_QUANTITY } SyntaxResult;

/* Whether it is within what syntax_match can take. NULL is. */
bool syntax_is_small(const char *syntax);

/* Fills the call's arguments and quantity by cutting up `text`. A bad quantity is left as the first
 * argument. */
SyntaxResult syntax_match(const char *syntax, char *text, Call *call);
