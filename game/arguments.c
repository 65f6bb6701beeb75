#include "arguments.h"

#include "base/spelling.h"
#include "platform/system.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

const MwField *find_argument(const Arguments *arguments, const char *name)
{
    // Of an option that is given twice, the last counts.
    for (size_t i = arguments->field_count; i-- > 0;) {
        if (strcmp(arguments->fields[i].name, name) == 0)
            return &arguments->fields[i];
    }
    return NULL;
}

const char *argument_text(const Arguments *arguments, const char *name, const char *fallback)
{
    const MwField *field = find_argument(arguments, name);
    return field ? field->text : fallback;
}

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

static const Command *find_command(const char *name, MwError *error)
{
    MwGuess guess = {name, strlen(name), .loose = true};
    for (const Command *command = commands; command->name; command++) {
        if (strcmp(command->name, name) == 0)
            return command;
        mw_guess_consider(&guess, command->name);
    }
    mw_error_set(error, "unknown command \"%s\"", name);
    mw_guess_hint(&guess, "", error);
    return NULL;
}

// `word` is "-o", "--name" or "--name=value".
static const Option *find_option(const Command *command, const char *word, MwError *error)
{
    bool is_long = word[1] == '-';
    const char *name = word + 1 + is_long;
    size_t length = strcspn(name, "=");
    MwGuess guess = {name, length, .loose = true};
    const Option *option = NULL;
    for (size_t i = 0; (option = option_at(command, i)); i++) {
        if (is_long ? strlen(option->name) == length && strncmp(option->name, name, length) == 0
                    : length == 1 && name[0] == option->letter)
            return option;
        mw_guess_consider(&guess, option->name);
    }
    mw_guess_consider(&guess, "help");
    mw_error_set(error, "%s has no option \"%.*s\"", command->name, (int)strcspn(word, "="), word);
    mw_guess_hint(&guess, "--", error);
    return NULL;
}

// Reads an integer within the option's range and moves `*text` past it.
static bool read_integer(const Option *option, const char **text, int64_t *value)
{
    if (!isdigit((unsigned char)(*text)[**text == '-']))
        return false;
    char *end = NULL;
    errno = 0;
    *value = strtoimax(*text, &end, 10);
    *text = end;
    return errno == 0 && *value >= option->min && *value <= option->max;
}

static bool is_choice(const char *choices, const char *text)
{
    while (*choices) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(text) && strncmp(choices, text, length) == 0)
            return true;
        choices += length + (choices[length] == '|');
    }
    return false;
}

static bool read_value(const Option *option, MwField *field, MwError *error)
{
    const char *rest = field->text;
    switch (option->type) {
    case OPTION_INTEGER:
        field->type = MW_FIELD_INTEGER;
        return (read_integer(option, &rest, &field->first) && !*rest) ||
               mw_fail(error,
                       "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not \"%s\"",
                       option->name, option->min, option->max, field->text);
    case OPTION_PAIR:
        field->type = MW_FIELD_PAIR;
        return (read_integer(option, &rest, &field->first) &&
                tolower((unsigned char)*rest++) == 'x' &&
                read_integer(option, &rest, &field->second) && !*rest) ||
               mw_fail(error, "--%s takes %s, each from %" PRId64 " to %" PRId64 ", not \"%s\"",
                       option->name, option->value, option->min, option->max, field->text);
    case OPTION_CHOICE:
        field->type = MW_FIELD_TEXT;
        return is_choice(option->value, field->text) ||
               mw_fail(error, "--%s takes one of %s, not \"%s\"", option->name, option->value,
                       field->text);
    default:
        field->type = option->type == OPTION_LIST ? MW_FIELD_ITEM : MW_FIELD_TEXT;
        return true;
    }
}

// Goes by what the help calls the value.
static bool is_path(const char *value)
{
    return strstr(value, "FILE") || strstr(value, "DIR") || strstr(value, "PATH") ||
           strstr(value, "MAP");
}

// Reads the option at `*words`, and leaves that at the last word used.
static bool read_option(Arguments *arguments, char *const **words, MwError *error)
{
    const Option *option = find_option(arguments->command, **words, error);
    if (!option)
        return false;
    char *equals = strchr(**words, '=');
    MwField *field = &arguments->fields[arguments->field_count++];
    *field = (MwField){.name = option->field ? option->field : option->name, .type = MW_FIELD_FLAG};
    if (option->type == OPTION_FLAG)
        return !equals || mw_fail(error, "--%s takes no value", option->name);

    char *text = equals ? equals + 1 : *++*words;
    if (!text || (!equals && strncmp(text, "--", 2) == 0))
        return mw_fail(error, "--%s needs a value: %s", option->name, option->value);
    if (is_path(option->value))
        mw_platform_use_slashes(text);
    field->text = text;
    return read_value(option, field, error);
}

static bool read_target(Arguments *arguments, char *word, MwError *error)
{
    if (!arguments->command->target || find_argument(arguments, "target"))
        return mw_fail(error, "%s did not expect \"%s\"", arguments->command->name, word);
    if (is_path(arguments->command->target))
        mw_platform_use_slashes(word);
    arguments->fields[arguments->field_count++] =
        (MwField){.name = "target", .type = MW_FIELD_TEXT, .text = word};
    return true;
}

static bool is_complete(const Arguments *arguments, MwError *error)
{
    const Command *command = arguments->command;
    if (command->target && command->target[0] != '[' && !find_argument(arguments, "target"))
        return mw_fail(error, "%s needs a %s", command->name, command->target);
    const Option *option = NULL;
    for (size_t i = 0; (option = option_at(command, i)); i++) {
        if (option->required && !find_argument(arguments, option->name))
            return mw_fail(error, "%s needs --%s %s", command->name, option->name, option->value);
    }
    return true;
}

static Request read_words(Arguments *arguments, char *const *words, bool named, MwError *error)
{
    bool options_ended = false;
    for (; *words; words++) {
        char *word = *words;
        bool read = true;
        if (options_ended || word[0] != '-' || !word[1]) {
            read = named ? read_target(arguments, word, error)
                         : mw_fail(error, "options follow the command: put \"%s\" first", word);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (is_help(word)) {
            arguments->command = named ? arguments->command : NULL;
            return REQUEST_HELP;
        } else if (strcmp(word, "--version") == 0) {
            return REQUEST_VERSION;
        } else {
            read = read_option(arguments, &words, error);
        }
        if (!read)
            return REQUEST_INVALID;
    }
    return is_complete(arguments, error) ? REQUEST_RUN : REQUEST_INVALID;
}

Request parse_arguments(Arguments *arguments, char *const *words, MwError *error)
{
    if (words[0] && strcmp(words[0], "help") == 0) {
        arguments->command = words[1] ? find_command(words[1], error) : NULL;
        return words[1] && !arguments->command ? REQUEST_INVALID : REQUEST_HELP;
    }
    bool named = words[0] && words[0][0] != '-';
    arguments->command = named ? find_command(*words++, error) : &commands[0];
    return arguments->command ? read_words(arguments, words, named, error) : REQUEST_INVALID;
}
