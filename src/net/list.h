/* list.h - queues whose nodes live inside their members. {0} is a node in no queue. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef struct Node {
    struct Node *next, *previous;
} Node;

/* The struct whose `member` is at this address. */
#define OWNER(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

static inline void list_start(Node *list)
{
    list->next = list->previous = list;
}

/* NULL if the list is empty. */
static inline Node *list_first(const Node *list)
{
    return list->next == list ? NULL : list->next;
}

static inline bool list_holds(const Node *node)
{
    return node->next;
}

/* Does nothing to a node that is in no list. */
static inline void list_remove(Node *node)
{
    if (!node->next)
        return;
    node->next->previous = node->previous;
    node->previous->next = node->next;
    *node = (Node){0};
}

/* Takes the node from any list that it was in. */
static inline void list_append(Node *list, Node *node)
{
    list_remove(node);
    *node = (Node){list, list->previous};
    list->previous->next = node;
    list->previous = node;
}

/* Moves all of `other` to the end of the list. */
static inline void list_splice(Node *list, Node *other)
{
    if (!list_first(other))
        return;
    other->next->previous = list->previous;
    list->previous->next = other->next;
    other->previous->next = list;
    list->previous = other->previous;
    list_start(other);
}

/* Removes and returns the first node, or NULL. */
static inline Node *list_take(Node *list)
{
    Node *first = list_first(list);
    if (first)
        list_remove(first);
    return first;
}
