// Exits the program that it is linked into after the first frame of a QOpenGLWidget. The editor hides its viewport
// until a document is open.

#include <QCoreApplication>
#include <QEvent>
#include <QOpenGLWidget>

namespace {

class FirstFrameFilter final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (const auto* widget = event->type() == QEvent::Paint ? qobject_cast<QOpenGLWidget*>(watched) : nullptr) {
            connect(widget, &QOpenGLWidget::frameSwapped, this, [] { std::_Exit(0); });
        }
        return false;
    }
};

void installFirstFrameFilter() {
    QCoreApplication::instance()->installEventFilter(new FirstFrameFilter{QCoreApplication::instance()});
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installFirstFrameFilter)
