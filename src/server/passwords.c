#include "passwords.h"

#include "base/buffer.h"

#include <sodium.h>

enum { CODE_LENGTH = 16 };

char *passwords_hash(const char *password, bool minimum_cost)
{
    char hash[crypto_pwhash_argon2id_STRBYTES];
    int failed =
        crypto_pwhash_argon2id_str(hash, password, strlen(password),
                                   minimum_cost ? crypto_pwhash_argon2id_OPSLIMIT_MIN
                                                : crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                   minimum_cost ? crypto_pwhash_argon2id_MEMLIMIT_MIN
                                                : crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE);
    return failed ? NULL : memory_string(hash);
}

bool passwords_match(const char *hash, const char *password)
{
    return !crypto_pwhash_argon2id_str_verify(hash, password, strlen(password));
}

char *passwords_new_code(void)
{
    static const char alphabet[] = "abcdefghjkmnpqrstuvwxyz23456789";
    Buffer code = {0};
    while (code.length < CODE_LENGTH)
        buffer_add_byte(&code, alphabet[randombytes_uniform(sizeof alphabet - 1)]);
    return buffer_take(&code);
}
