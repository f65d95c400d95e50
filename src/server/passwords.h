/* passwords.h - Argon2id hashes, and random codes. Any thread may call these. */
#pragma once
#include <stdbool.h>

/* The caller frees it. NULL if there is not enough memory. */
char *passwords_hash(const char *password, bool minimum_cost);
bool passwords_match(const char *hash, const char *password);

/* Sixteen random letters and digits, easy to read off a screen. The caller frees it. */
char *passwords_new_code(void);
