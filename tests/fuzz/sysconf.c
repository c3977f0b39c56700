/* Any bytes at all, as a sysconf. */
#include "sys/unix/sysconf.h"
#include "sys/unix/template.h"
#include "ui/ui.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); // NOLINT(readability-identifier-naming)

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) // NOLINT(readability-identifier-naming)
{
    struct sysconf sysconf = sysconf_for_home();
    struct text contents = {0};
    struct text out = {0};
    text_add_bytes(&contents, bytes, size);
    sysconf_parse(&sysconf, &contents, &out);
    sysconf_lists(sysconf.wizards, "Ada");
    template_expand(sysconf.dumplog, &(struct placeholders){.name = "Ada"}, &out);
    struct options *options = options_new();
    options_read_file(options, "sysconf", text_string(&sysconf.defaults), &out);
    options_free(options);
    sysconf_free(&sysconf);
    text_free(&contents);
    text_free(&out);
    return 0;
}
