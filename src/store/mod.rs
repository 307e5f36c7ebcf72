//! What is kept on the device: versions, migrations and damaged values.
