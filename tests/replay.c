/* replay.c - runs a fuzz target on the files named, in place of libFuzzer. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        struct stat status;
        FILE *file = fopen(argv[i], "rb");
        if (!file || stat(argv[i], &status)) {
            perror(argv[i]);
            return 1;
        }
        uint8_t *data = malloc(status.st_size ? status.st_size : 1);
        LLVMFuzzerTestOneInput(data, fread(data, 1, status.st_size, file));
        free(data);
        fclose(file);
    }
    return argc < 2; /* an empty corpus would test nothing */
}
