/* inspect content. */
#include "util/common/json.h"
#include "util/inspect/inspect.h"

#include <stdio.h>

static const struct {
    const char *key;
    const struct names *names;
} lists[] = {{"monsters", &species_names},
             {"objects", &object_names},
             {"artifacts", &artifact_names},
             {"roles", &role_names},
             {"races", &race_names}};

static void print_json(void)
{
    struct text out = {0};
    json_begin_object(&out, NULL);
    for (int i = 0; i < COUNT_OF(lists); i++) {
        json_begin_array(&out, lists[i].key);
        for (int value = 1; value < lists[i].names->count; value++) {
            json_string(&out, NULL, name_of(lists[i].names, value));
        }
        json_end_array(&out);
    }
    json_end_object(&out);
    json_print(&out);
}

static void print_lists(void)
{
    for (int i = 0; i < COUNT_OF(lists); i++) {
        printf("%s (%d)\n", lists[i].key, max(lists[i].names->count - 1, 0));
        for (int value = 1; value < lists[i].names->count; value++) {
            printf("  %s\n", name_of(lists[i].names, value));
        }
    }
}

bool inspect_content(const struct request *request, struct text *error)
{
    (void)error;
    (request->json ? print_json : print_lists)();
    return true;
}
