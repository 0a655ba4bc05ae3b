"""nbval, with one kernel for all notebooks. Starting a kernel takes longer than running one."""

import nbval.kernel
import nbval.plugin

AFRESH = """
import gc, os, sys
gc.set_threshold(50_000)
gc.freeze()
os.chdir({folder!r})
for name in [name for name in sys.modules if name.partition(".")[0] == "rumix_edu"]:
    del sys.modules[name]
get_ipython().reset()
"""


class SharedKernel(nbval.kernel.RunningKernel):
    """Each notebook begins with no names, and imports the package anew."""

    def begin(self, folder):
        self.await_reply(self.execute_cell_input(AFRESH.format(folder=folder)))
        return self

    def stop(self):
        """nbval calls this after each notebook."""


def share_a_kernel(config):
    kernels = []

    def kernel(name, cwd, startup_timeout):
        if not (kernels and kernels[-1].is_alive()):
            kernels.append(SharedKernel(name, cwd, startup_timeout))
            config.add_cleanup(super(SharedKernel, kernels[-1]).stop)
        return kernels[-1].begin(cwd)

    nbval.plugin.RunningKernel = kernel
    # It lays out every message, pictures and all, for a log that is switched off.
    nbval.kernel.pformat = type
