/* Checking names against the sysconf's lists. */
#include "sys/unix/permission.h"

#include "sys/unix/config.h"

#include <pwd.h>
#include <unistd.h>

bool is_permitted(const struct session *session, const char *list)
{
    if (!list || sysconf_lists(list, NULL)) {
        return list;
    }
    const char *claimed = session->playground.name.bytes;
    if (session->playground.sysconf.check_player_name) {
        return sysconf_lists(list, claimed ? claimed : session->arguments.name);
    }
    const struct passwd *account = getpwuid(getuid());
    return account && sysconf_lists(list, account->pw_name);
}

static bool grant(const struct session *session, bool wanted, const char *list, const char *what, struct text *refusals)
{
    bool granted = wanted && is_permitted(session, list);
    if (wanted && !granted) {
        text_format(refusals, "This server does not allow you %s.\n", what);
    }
    return granted;
}

void grant_privileges(const struct session *session, struct birth *birth, struct text *refusals)
{
    const struct arguments *arguments = &session->arguments;
    const struct sysconf *sysconf = &session->playground.sysconf;
    bool by_flag = arguments->debugging || arguments->exploring;
    bool debugging = by_flag ? arguments->debugging : config_says(session->options, "playmode", "debug");
    bool exploring = by_flag ? arguments->exploring : config_says(session->options, "playmode", "explore");
    birth->debugging = grant(session, debugging, sysconf->wizards, "debug mode", refusals);
    birth->exploring = grant(session, exploring, sysconf->explorers, "explore mode", refusals);
    birth->seeded = grant(session, arguments->seeded, sysconf->seeders, "to choose the seed", refusals);
}
