/* syntax.h - the words of a command's syntax. command.h says how one is written. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

enum { MAX_PARTS = 32, MAX_GROUPS = 4 };

typedef struct {
    const char *text;
    size_t length;
    bool is_optional;
    enum { PART_END, PART_QUANTITY, PART_ARGUMENT, PART_WORD, PART_CHOICE } kind;
    unsigned group; /* a bit, if it is within brackets around several words */
    int argument;   /* its place among the call's */
} Part;

typedef struct {
    Part parts[MAX_PARTS + 1]; /* ended by PART_END */
    int groups;
} Syntax;

/* The parts point into the text. False if it is too large. */
bool syntax_parse(const char *text, Syntax *syntax);
