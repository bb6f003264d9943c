#include "base/owned.h"

struct Owned {
    void *data;
    GDestroyNotify free_data;
    Owned *earlier;
};

void *owned_add(Owned **list, void *data, GDestroyNotify free_data)
{
    if (data != NULL)
        *list = g_memdup2(&(Owned){data, free_data, *list}, sizeof(Owned));
    return data;
}

void owned_free(Owned *list)
{
    while (list != NULL) {
        g_autofree Owned *last = list;
        list = last->earlier;
        last->free_data(last->data);
    }
}
