/* yaml_writer.h - values as a YAML document. A node is the document's number for it, and 0 is none.
 */
#pragma once
#include "world/value.h"

#include <yaml.h>

void nodes_begin(yaml_document_t *yaml);

/* Frees the document. Returns the heading and the map `body` as text that the caller frees, or NULL
 * if there is no body. */
char *nodes_end(yaml_document_t *yaml, int body, const char *heading);

int node_word(yaml_document_t *yaml, const char *text);
__attribute__((format(printf, 2, 3))) int node_printf(yaml_document_t *yaml, const char *format,
                                                      ...);
int node_value(yaml_document_t *yaml, Value value);

/* An attribute's text needs quotes, or it might be read as a number. */
int node_text(yaml_document_t *yaml, const char *styled, bool needs_quotes);

int node_map(yaml_document_t *yaml, bool is_inline);
int node_list(yaml_document_t *yaml, bool is_inline);

/* These ignore node 0. The first makes the map if need be, so that an empty one is left out. */
void node_put(yaml_document_t *yaml, int *map, const char *name, int node);
void node_push(yaml_document_t *yaml, int list, int node);
