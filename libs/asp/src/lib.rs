//! Automatic shield placement: triangles to a silhouette to 40 shield nodes.
