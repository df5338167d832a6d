"""cardledger: system cards in, a verified dataset out."""

import os

# Prefect and onnxruntime report usage unless told not to before they are imported. Child processes inherit this.
os.environ.update(DO_NOT_TRACK="1", PREFECT_SERVER_ANALYTICS_ENABLED="false", ORT_DISABLE_TELEMETRY="1")
