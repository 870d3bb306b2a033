// Prints the translation terms and the reference tables that are generated from the property table. This tool is not
// installed.
#include <iostream>

#include "tables.h"

// NOLINTNEXTLINE(bugprone-exception-escape): the format strings are checked at compile time.
int main(int argc, char** argv) {
    const std::string_view table = argc == 2 ? argv[1] : "";
    if (table != "terms" && table != "reference") {
        std::cerr << "Usage: easel-tables terms|reference\n";
        return 2;
    }
    std::cout << (table == "terms" ? easel::tables::formatTermList() : easel::tables::formatReferenceTables());
}
