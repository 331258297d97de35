// A learner's program for `graze judge --problem circle-circle`, which behaves as its argument says.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(int argc, char** argv)
{
    const char* mode = argc > 1 ? argv[1] : "right";
    if (strcmp(mode, "deaf") == 0) {
        return 0;
    }
    if (strcmp(mode, "crash") == 0) {
        *(volatile int*)NULL = 0;
    }
    if (strcmp(mode, "hang") == 0) { // In a child, which must not outlive the judge.
#ifdef _WIN32
        return system(".\\learner.exe beat");
#else
        return system("./learner.exe beat");
#endif
    }
    for (int i = 0; strcmp(mode, "beat") == 0 && i < 300; ++i) {
        FILE* beats = fopen("beats.txt", "a");
        fputc('.', beats);
        fclose(beats);
        usleep(100000);
    }
    double x, y, r, otherX, otherY, otherR;
    while (scanf("%lf %lf %lf %lf %lf %lf", &x, &y, &r, &otherX, &otherY, &otherR) == 6) {
        const double reach = strcmp(mode, "wrong") == 0 ? r : r + otherR;
        printf("%d\n", (x - otherX) * (x - otherX) + (y - otherY) * (y - otherY) < reach * reach);
    }
    return 0;
}
