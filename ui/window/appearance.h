#pragma once

class QMenu;

namespace kiln {

/// Names the application, and gives it the user's theme and language. Call it before making a window.
void setUpApplication();

/// The Theme and Language submenus.
void addAppearanceMenus(QMenu &menu);

} // namespace kiln
