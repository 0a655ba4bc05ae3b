"""Ends the kernels of pages that have gone. The command and Binder both use this manager."""

from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

LOOKS = 6
"""How many rounds of culling, ten seconds apart, a page has to connect or to come back."""
FOR_A_PAGE = (
    "--HistoryManager.enabled=False",
    "--IPKernelApp.code_to_run=import atexit, gc; "
    "gc.set_threshold(10_000); atexit.register(gc.freeze)",
)
"""Nobody types in a page's kernel, and nearly all that it loads stays until it ends.

So it keeps no history, and seldom looks for garbage.
"""


class Kernels(AsyncMappingKernelManager):
    """Nothing can return to a Voilà page's kernel once the page has gone.

    Jupyter's own culling counts from the last press, so with a short limit it would end an idle
    lesson whose network dropped for a second, and a notebook that JupyterLab was reloading.
    """

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)  # type: ignore[no-untyped-call]
        self._alone: dict[str, int] = {}
        """For each page's kernel, how many rounds in a row have found it with no page."""

    async def start_kernel(self, **details: Any) -> str:  # type: ignore[override]
        if for_a_page := "VOILA_REQUEST_URL" in details.get("env", ()):
            details["extra_arguments"] = [*details.get("extra_arguments", ()), *FOR_A_PAGE]
        kernel_id: str = await super().start_kernel(**details)
        if for_a_page:
            self._alone[kernel_id] = 0
        return kernel_id

    async def cull_kernels(self) -> None:
        await super().cull_kernels()  # type: ignore[no-untyped-call]
        for kernel_id in list(self._alone):
            if kernel_id not in self:
                del self._alone[kernel_id]
                continue
            model = self.kernel_model(kernel_id)  # type: ignore[no-untyped-call]
            wanted = model["connections"] or model["execution_state"] == "busy"
            self._alone[kernel_id] = 0 if wanted else self._alone[kernel_id] + 1
            if self._alone[kernel_id] > LOOKS:
                await self.shutdown_kernel(kernel_id)  # type: ignore[no-untyped-call]
