/* list.h - queues whose nodes live inside their members. {0} is a node in no queue. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef struct ListNode {
    struct ListNode *next, *previous;
} ListNode;

/* The struct whose `member` is at this address. */
#define OWNER(pointer, type, member) ((type *)((char *)(pointer)-offsetof(type, member)))

static inline void list_start(ListNode *list)
{
    list->next = list->previous = list;
}

/* NULL if the list is empty. */
static inline ListNode *list_first(const ListNode *list)
{
    return list->next == list ? NULL : list->next;
}

static inline bool list_holds(const ListNode *node)
{
    return node->next;
}

/* Does nothing to a node that is in no list. */
static inline void list_remove(ListNode *node)
{
    if (!node->next)
        return;
    node->next->previous = node->previous;
    node->previous->next = node->next;
    *node = (ListNode){0};
}

/* Takes the node from any list that it was in. */
static inline void list_append(ListNode *list, ListNode *node)
{
    list_remove(node);
    *node = (ListNode){list, list->previous};
    list->previous->next = node;
    list->previous = node;
}

/* Moves all of `other` to the end of the list. */
static inline void list_splice(ListNode *list, ListNode *other)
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
static inline ListNode *list_take(ListNode *list)
{
    ListNode *first = list_first(list);
    if (first)
        list_remove(first);
    return first;
}
