# Catalogues.
