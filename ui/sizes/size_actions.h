#pragma once

class QAction;
class QWidget;

namespace kiln {

class Editor;
class ProjectContext;

/// Opens the window of sizes, which lasts as long as the project is open. `window` owns the action.
[[nodiscard]] QAction *makeSizesAction(Editor &editor, QWidget *window);
/// Asks for a package, and opens a viewer of it.
[[nodiscard]] QAction *makeOpenPackageAction(ProjectContext &context, QWidget *window);

} // namespace kiln
