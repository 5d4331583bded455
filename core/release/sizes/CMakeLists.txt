kiln_add_library(kiln_sizes PUBLIC kiln_inspect kiln_session PRIVATE kiln_sources kiln_runtime)
qt_add_resources(kiln_sizes sizes PREFIX /sizes FILES page/page.css page/page.html page/page.js)
