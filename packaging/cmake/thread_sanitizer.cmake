# The system's Qt is not built for the thread sanitizer, which so takes every hand-over inside it for a race.
# This wraps the calls that hand work or results to another thread. All of them share one token, so a race
# goes unseen when both threads make such a call between their two accesses.

set(pool_start _ZN11QThreadPool5startEP9QRunnablei)
set(handovers
    _ZN10QSemaphore10tryAcquireEi14QDeadlineTimer
    _ZN10QSemaphore7releaseEi
    _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeExPKPKvPKPKcPKPKNS2_18QMetaTypeInterfaceE
    _ZN11QMetaObject8activateEP7QObjectPKS_iPPv
    _ZN11QThreadPool11waitForDoneE14QDeadlineTimer
    _ZN11QThreadPoolD1Ev
    _ZN12QtConcurrent16ThreadEngineBase10isCanceledEv
    _ZN12QtConcurrent16ThreadEngineBase11startThreadEv
    _ZN12QtConcurrent16ThreadEngineBase3runEv
    _ZN20QFutureInterfaceBase13waitForResultEi
    _ZN20QFutureInterfaceBase14reportFinishedEv
    _ZN20QFutureInterfaceBase15waitForFinishedEv
    _ZN7QThread4waitE14QDeadlineTimer
    _ZNK20QFutureInterfaceBase10isFinishedEv
    _ZNK20QFutureInterfaceBase6derefTEv)

list(TRANSFORM handovers REPLACE ".+" "KILN_WRAP(\\0)" OUTPUT_VARIABLE wrappers)
list(JOIN wrappers "\n" wrappers)
configure_file(${CMAKE_CURRENT_LIST_DIR}/thread_sanitizer.cpp.in thread_sanitizer.cpp @ONLY)
add_library(kiln_thread_sanitizer OBJECT ${PROJECT_BINARY_DIR}/thread_sanitizer.cpp)
target_link_libraries(kiln_thread_sanitizer PRIVATE Qt6::Core)
set_target_properties(kiln_thread_sanitizer PROPERTIES POSITION_INDEPENDENT_CODE ON)

# kiln_watch_threads(<program>)
function(kiln_watch_threads program)
    list(TRANSFORM handovers PREPEND LINKER:--wrap= OUTPUT_VARIABLE options)
    target_link_options(${program} PRIVATE ${options} LINKER:--wrap=${pool_start})
    target_link_libraries(${program} PRIVATE kiln_thread_sanitizer)
endfunction()
