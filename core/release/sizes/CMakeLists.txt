kiln_add_library(kiln_sizes PUBLIC kiln_inspect kiln_session kiln_sources PRIVATE kiln_runtime)
qt_add_resources(kiln_sizes sizes PREFIX /sizes FILES page/page.css page/page.html page/page.js)
