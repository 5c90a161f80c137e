//! OBJ and MTL to a draw list.
